import { doesNotMatch, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { edited, page } from "./load.mjs";
import { run, WORD_COUNT, wordCount } from "./run.mjs";

const adding = (text, ...classes) => edited(text, page.addImports(text, text.indexOf("HERE"), classes));

function fixed(text, written, problem) {
  const from = text.indexOf(written);
  return edited(text, page.fixOf(page.translators.en, problem).changes(text, from, from + written.length));
}

test("an import goes in its alphabetical place, or else after the package or at the top", () => {
  equal(
    adding("import a.A;\nimport c.C; // why\nclass HERE {}", "d.D", "b.B", "a.A"),
    "import a.A;\nimport b.B;\nimport c.C; // why\nimport d.D;\nclass HERE {}",
  );
  equal(adding("package p;\n\nclass HERE {}", "a.A"), "package p;\n\nimport a.A;\n\nclass HERE {}");
  equal(adding("// import b.B;\nclass HERE {", "b.B"), "import b.B;\n\n// import b.B;\nclass HERE {");
});

test("among pasted files, an import goes to the one that needs it", () => {
  const files = (second) =>
    `import a.A;\nclass One {}\n${second}\nclass HERE {}\nimport z.Z;\nclass Three {}`;
  equal(adding(files("import c.C;"), "a.A"), files("import a.A;\nimport c.C;"));
  equal(adding(files("package p;"), "a.A"), files("package p;\n\nimport a.A;"));
  equal(adding("class HERE {}\nimport b.B;", "a.A"), "import a.A;\n\nclass HERE {}\nimport b.B;");
});

test("a fix also corrects the typo where the code repeats it, but not in strings", () => {
  const problem = { code: "misspeltImport", imported: "java.util.Arraylist", meant: "java.util.ArrayList" };
  const text = (name) =>
    `import java.util.${name}; class A { ${name}<A> a = new ${name}<>(); String b = "Arraylist"; }`;
  equal(fixed(text("Arraylist"), problem.imported, problem), text("ArrayList"));
  equal(fixed(text("Vector"), "java.util.Vector", problem), text("Vector"));
});

test("an empty star is replaced, and one that gives a wrong class stays", () => {
  const empty = { code: "emptyImport", imported: "a.*", meant: ["a.b.*", "a.c.*"] };
  equal(fixed("import a.*;", "a.*", empty), "import a.b.*;\nimport a.c.*;");
  const wrong = { code: "wrongImport", imported: "a.*", meant: ["b.Path"] };
  equal(fixed("import a.*;", "a.*", wrong), "import a.*;\nimport b.Path;");
});

test("the command line names a wrong import once, with the right one", (t) => {
  for (const written of ["org.apache.hadoop.Text", "org.w3c.dom.Text", "javax.xml.soap.Text"]) {
    const source = WORD_COUNT.replace("org.apache.hadoop.io.Text", written);
    match(
      run(t, source).stderr,
      /^Main\.java:7: error: .* org\.apache\.hadoop\.io\.Text.*\n {2}7 \| import .*\n$/,
    );
    const { stderr } = run(t, source, wordCount, "zh_CN.UTF-8");
    match(stderr, /^Main\.java:7: 错误: .* org\.apache\.hadoop\.io\.Text/);
    doesNotMatch(stderr, /不支持/);
  }
});
