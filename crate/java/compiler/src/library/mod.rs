//! The class library that a program is compiled against: Java source, and the signatures of the
//! native methods that complete it.

mod files;
mod namesakes;
mod surface;

pub use self::files::read_library_with;
pub(crate) use self::namesakes::Likelihood;
pub use self::namesakes::{Api, OldApi};
pub use self::surface::{OfferedClass, OfferedMember};
use crate::model::World;
use crate::problem::{Diagnostic, diagnostics};
use crate::syntax::ast::Unit;

/// The package of the library's internal classes, which a user's code cannot see.
pub const OWN_PACKAGE: &str = "shufflescope";

/// All the classes that a program can use without declaring them, like a class path.
#[derive(Clone, Copy)]
pub struct Library(pub &'static [&'static Archive]);

/// One crate's part of the library, like a jar. No two archives may have a file at the same path.
pub struct Archive {
    /// Where its files are on disk.
    pub folder: &'static str,
    /// Its top-level classes, sorted by name. The class `a.B` is in the file `a/B.java`.
    pub classes: &'static [&'static str],
    /// The file that lists what the real libraries have and this archive lacks. Each line has a
    /// package or a class, a colon, and the names of its missing classes or members. A method is
    /// listed if any of its overloads is missing.
    pub absent_list: &'static str,
    /// When several classes have the same simple name, we suggest an import from these packages.
    pub likely_packages: &'static [&'static str],
    pub old_api: Option<OldApi>,
    /// The methods that this crate implements in Rust. They may belong to any archive's classes.
    pub natives: fn() -> Vec<NativeDeclaration>,
}

pub struct NativeDeclaration {
    pub class: &'static str,
    /// The method's declaration in Java, without the word `native`.
    pub signature: &'static str,
}

/// Identifies a native method to the code that runs it.
#[derive(Clone, Copy)]
pub struct NativeId {
    pub archive: &'static Archive,
    /// Its position in [`Archive::natives`].
    pub index: usize,
}

impl Library {
    pub(crate) fn class_names(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().flat_map(|archive| archive.classes).copied()
    }

    pub(crate) fn has_class(self, top_level: &str) -> bool {
        let mut archives = self.0.iter();
        archives.any(|archive| archive.classes.binary_search(&top_level).is_ok())
    }

    /// For such a package, [`Self::lacks`] knows all the other classes of the real one.
    pub(crate) fn has_package(self, package: &str) -> bool {
        self.class_names()
            .any(|class| split_name(class).0 == package)
    }

    /// The parsed file of a top-level class.
    pub(crate) fn unit_of(self, class: &str) -> Option<&'static Unit> {
        let has_class = |archive: &&&Archive| archive.classes.binary_search(&class).is_ok();
        let archive = self.0.iter().find(has_class)?;
        Some(archive.parse(&format!("{}.java", class.replace('.', "/"))))
    }

    pub(crate) fn natives(self) -> Vec<(NativeDeclaration, NativeId)> {
        let mut natives = Vec::new();
        for &archive in self.0 {
            for (index, declaration) in (archive.natives)().into_iter().enumerate() {
                natives.push((declaration, NativeId { archive, index }));
            }
        }
        natives
    }

    /// Whether the real package or class has something of this name that ours lacks.
    pub(crate) fn lacks(self, owner: &str, name: &str) -> bool {
        self.0
            .iter()
            .flat_map(|archive| archive.read(archive.absent_list).lines())
            .find_map(|line| line.strip_prefix(owner)?.strip_prefix(':'))
            .is_some_and(|names| names.split(' ').any(|absent| absent == name))
    }

    /// Finds the errors in the library itself. A run checks only the methods that it calls.
    pub fn check(self) -> Vec<Diagnostic> {
        let world = World::new(self, &[]);
        world.checks_library.set(true);
        for name in self.class_names() {
            world.class(name).mark_used();
        }
        for (native, _) in &world.natives {
            // This panics if a native names a class that does not exist.
            world.class(native.class);
        }
        diagnostics(&world.check_used())
    }
}

/// A dotted name, as what comes before its last dot and what comes after.
pub(crate) fn split_name(path: &str) -> (&str, &str) {
    path.rsplit_once('.').unwrap_or(("", path))
}
