//! Lays out pasted sources as javac wants them.

use crate::program::{Program, Source};
use crate::syntax::ast::{Import, Unit};

impl Program {
    /// One file for each top-level class, named after it, with only the imports that it may use.
    /// Where modules have classes of the same name, only the module of `main` is laid out.
    pub fn class_files(&self, main: &str) -> Vec<Source> {
        // The check finds which classes are used. Its errors are left for javac.
        _ = self.check(main);
        let module = self.world.classes_of_module();
        let mut files = Vec::new();
        for unit in self.world.units {
            let folders: String = unit
                .package
                .split_terminator('.')
                .map(|folder| format!("{folder}/"))
                .collect();
            for (class, span) in unit.classes.iter().zip(&unit.class_spans) {
                if !module
                    .iter()
                    .any(|own| std::ptr::eq(own.declaration, class))
                {
                    continue;
                }
                files.push(Source {
                    name: format!("{folders}{}.java", class.name.text),
                    text: file_text(unit, span.text().trim()),
                });
            }
        }
        files
    }
}

fn file_text(unit: &Unit, class_text: &str) -> String {
    let mut text = String::new();
    if !unit.package.is_empty() {
        text += &format!("package {};\n\n", unit.package);
    }
    let imports: String = unit
        .imports
        .iter()
        .filter(|import| may_use(class_text, import))
        .map(|import| format!("{import}\n"))
        .collect();
    if !imports.is_empty() {
        text += &format!("{imports}\n");
    }
    format!("{text}{class_text}\n")
}

fn may_use(class_text: &str, import: &Import) -> bool {
    let simple_name = import.path.rsplit('.').next().unwrap_or_default();
    let mut words = class_text.split(|c: char| !c.is_alphanumeric() && !"_$".contains(c));
    import.is_wildcard || words.any(|word| word == simple_name)
}
