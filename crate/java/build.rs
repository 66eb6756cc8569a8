//! Indexes `library/`, so that a class's file can be found without parsing any other.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=library");
    let root = fs::canonicalize("library")?;
    let (mut files, mut classes) = (Vec::new(), Vec::new());
    for path in java_files(&root)? {
        let name = path.strip_prefix(&root).expect("it was found there");
        let folders: Vec<_> =
            name.parent().into_iter().flatten().map(|folder| folder.to_string_lossy()).collect();
        let text = fs::read_to_string(&path)?;
        classes.extend(
            text.lines()
                .filter_map(declared_class)
                .map(|class| (format!("{}.{class}", folders.join(".")), files.len())),
        );
        files.push((name.display().to_string(), shortened(&text)));
    }
    classes.sort();
    let index = format!(
        "static FILES: &[(&str, &str)] = &{files:?};\nstatic CLASSES: &[(&str, usize)] = &{classes:?};\n"
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("index.rs"), index)
}

fn java_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => files.extend(java_files(&path)?),
            path => {
                files.extend(path.extension().is_some_and(|extension| extension == "java").then_some(path))
            }
        }
    }
    files.sort();
    Ok(files)
}

/// A top-level class is declared on a line that is not indented.
fn declared_class(line: &str) -> Option<&str> {
    let mut words = line.split([' ', '<']).skip_while(|word| ["public", "abstract", "final"].contains(word));
    words.next().filter(|word| ["class", "interface", "enum"].contains(word)).and(words.next())
}

/// Without its indentation and its lines of comment, which only add to the download. Messages need the lines' numbers.
fn shortened(text: &str) -> String {
    let mut is_in_comment = false;
    let lines = text.lines().map(str::trim_start).map(|line| {
        let is_comment = is_in_comment || line.starts_with("/**");
        is_in_comment = is_comment && !line.ends_with("*/");
        if is_comment || line.starts_with("//") { "" } else { line }
    });
    lines.collect::<Vec<_>>().join("\n")
}
