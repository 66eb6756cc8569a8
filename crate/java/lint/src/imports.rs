//! Imports that are missing, as blogs leave them out, and wrong ones that compile all the same.
//! The compiler reports the other wrong ones.

use java_compiler::model::World;
use java_compiler::{CompileProblem, Located, Span};

use super::{Mistake, Pitfall};

/// A class that an IDE offers in place of one of Hadoop's, and that fails only when the job runs.
struct Namesake {
    class: &'static str,
    meant: &'static str,
    /// A source with one of these words uses the class on purpose.
    signs: &'static [&'static str],
}

const NAMESAKES: [Namesake; 2] = [
    Namesake {
        class: "org.w3c.dom.Text",
        meant: "org.apache.hadoop.io.Text",
        signs: &[
            "CharacterData",
            "Document",
            "Element",
            "Node",
            "NodeList",
            "getData",
        ],
    },
    Namesake {
        class: "org.apache.hadoop.mapred.FileSplit",
        meant: "org.apache.hadoop.mapreduce.lib.input.FileSplit",
        signs: &["JobConf", "Reporter"],
    },
];

pub fn check(found: &mut Vec<Pitfall>, world: &'static World) {
    missing(found, world);
    found.dedup();
}

/// For a program that compiles.
pub fn wrong(found: &mut Vec<Pitfall>, world: &'static World) {
    let used = world.used_classes();
    for unit in world.units {
        let mentions = |word: &str| unit.identifiers.iter().filter(|it| **it == word).count();
        let is_used = used.iter().any(|class| unit.span.contains(class.span()));
        for Namesake {
            class,
            meant,
            signs,
        } in NAMESAKES
        {
            let import = unit.imports.iter().find(|import| import.path == class);
            let name = class.rsplit('.').next().unwrap_or_default();
            let is_slip = is_used && mentions(name) > 1 && signs.iter().all(|it| mentions(it) == 0);
            if let Some(import) = import.filter(|_| is_slip) {
                let mistake = Mistake::WrongImport {
                    imported: class.into(),
                    meant: meant.into(),
                    is_old_api: class.contains(".mapred."),
                };
                found.push(Pitfall::new(mistake, import.span).replacing(import.span, meant));
            }
        }
    }
}

/// Finds missing imports. Each file gets one pitfall, whose fix adds all that it lacks.
fn missing(found: &mut Vec<Pitfall>, world: &'static World) {
    for unit in world.units {
        let lacked = |Located(span, problem): &Located| match problem {
            CompileProblem::UnknownType {
                name,
                import: Some(import),
            } if unit.span.contains(*span) && !name.contains('.') => Some((import.clone(), *span)),
            _ => None,
        };
        let mut imports: Vec<(String, Span)> = world.problems().iter().filter_map(lacked).collect();
        let Some(first) = imports
            .iter()
            .map(|(_, span)| *span)
            .min_by_key(|span| span.start)
        else {
            continue;
        };
        imports.sort_by(|(a, _), (b, _)| a.cmp(b));
        let mut classes: Vec<_> = imports.into_iter().map(|(class, _)| class).collect();
        classes.dedup();
        let lines: String = classes
            .iter()
            .map(|class| format!("import {class};\n"))
            .collect();
        found.push(
            Pitfall::new(Mistake::MissingImport { classes }, first)
                .replacing(unit.after_package, lines),
        );
    }
}
