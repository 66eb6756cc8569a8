//! What goes wrong in, or for lack of, the code that records and Lombok imply.

use java_compiler::{CompileProblem, Source};
use shufflescope_java_vm::Ending;

use crate::refused::{problems, unsupported};

/// The class `A`, whose members start on line 2. Its `main` is on the line after them.
fn program(members: &str, main: &str) -> String {
    format!(
        "import lombok.*; import lombok.experimental.*; class A {{\n{members}
         public static void main(String[] args) {{ {main} }} }}"
    )
}

#[test]
fn what_we_lack_of_lombok_is_refused_once_and_alone() {
    for (members, main, what) in [
        (
            "@SuperBuilder static class B { int a; }\n@SuperBuilder static class C extends B {}",
            "C.CBuilder<?, ?> builder = C.builder();",
            "Lombok's @SuperBuilder",
        ),
        (
            "@UtilityClass class B { int one() { return 1; } }",
            "B.one();",
            "Lombok's @UtilityClass",
        ),
        (
            "@Builder static class B { @lombok.Singular java.util.List<String> words; }",
            "B.builder().word(\"w\");",
            "Lombok's @Singular",
        ),
        (
            "@Getter @Accessors(prefix = \"m\") int mSize;",
            "new A().getSize();",
            "Lombok's @Accessors(prefix = …)",
        ),
        (
            "@Builder static A make(int size) { return null; }",
            "A.builder().size(1);",
            "Lombok's @Builder on a method",
        ),
    ] {
        assert_eq!(problems(&program(members, main)), unsupported(2, what));
    }
}

#[test]
fn a_mistake_beside_lombok_is_reported_once_on_its_own_line() {
    let unknown = CompileProblem::UnknownType {
        name: "Lost".into(),
        import: None,
    };
    let members = "@Data @AllArgsConstructor @Builder static class B {\nLost part; }";
    assert_eq!(problems(&program(members, "")), [(3, unknown)]);

    let misplaced = CompileProblem::MisplacedAnnotation { name: "Data" };
    let found = problems(&program("@Data int size;", "new A().getSize();"));
    assert_eq!(found, [(2, misplaced)]);

    let unassigned = CompileProblem::Unassigned { name: "a".into() };
    let members = "@NoArgsConstructor static class B { final int a; }";
    assert_eq!(problems(&program(members, "")), [(2, unassigned)]);
}

#[test]
fn lomboks_import_is_suggested_unless_the_annotation_is_the_users() {
    let class = "@Data class A { int a; public static void main(String[] args) { BODY } }";
    let missing = CompileProblem::UnknownType {
        name: "Data".into(),
        import: Some("lombok.Data".into()),
    };
    let found = problems(&class.replace("BODY", "new A().getA();"));
    assert_eq!(found, [(1, missing)]);
    let own = class.replace("BODY", "") + "@interface Data {}";
    assert_eq!(problems(&own), []);
}

#[test]
fn a_generated_frame_has_the_line_that_asked_for_it() {
    let members = "record Box(Object content) {}
        @ToString
        static class Bean { Box box = new Box(new A()); }
        public String toString() { throw new Error(); }";
    let source = Source {
        name: "A.java".into(),
        text: program(members, "new Bean().toString();"),
    };
    let Ending::Uncaught { exception } = crate::run(&source).unwrap().0 else {
        panic!()
    };
    let frames = exception.frames.iter();
    let frames: Vec<_> = frames.map(|it| (&*it.method, it.at.line)).collect();
    let expected = [
        ("A.toString", 5),
        ("A$Box.toString", 2),
        ("A$Bean.toString", 3),
        ("A.main", 6),
    ];
    assert_eq!(frames, expected);
}
