//! Top-level classes that have the same name.
//!
//! A repository often holds several modules or exercises, each with its own `Driver` or `Row`.
//! They are never compiled together, so a name means the class whose file is nearest to the
//! driver's.

use super::{Class, World};
use crate::source::SourceFile;

impl World {
    /// The user's classes that a name may mean. It is an error if there are several.
    pub(crate) fn nearest_named(&self, name: &str) -> Vec<&'static Class> {
        let users = self.users.borrow();
        let named = users.iter().copied().filter(|class| class.name == name);
        let best = named.clone().map(|class| self.nearness(class)).max();
        let mut nearest: Vec<_> = named
            .filter(|class| Some(self.nearness(class)) == best)
            .collect();
        nearest.dedup_by(|a, b| is_copy(a.span().file, b.span().file));
        nearest
    }

    /// The user's top-level classes, without those that belong to another module than the driver.
    /// Such a class is not used, and it has lost to a namesake or lies near one that has.
    pub(crate) fn classes_of_module(&self) -> Vec<&'static Class> {
        let mut classes = self.user_classes();
        let mut losers = classes.clone();
        losers.retain(|&class| self.nearest_named(class.name) != [class]);
        classes.retain(|class| {
            let is_near = |loser: &&Class| {
                nearness(loser.span().file, class.span().file) > self.nearness(class)
            };
            class.is_used() || !(losers.contains(class) || losers.iter().any(is_near))
        });
        classes
    }

    fn nearness(&self, class: &Class) -> usize {
        let driver = self.driver_file.get();
        driver.map_or(0, |driver| nearness(driver, class.span().file))
    }
}

fn is_copy(a: &SourceFile, b: &SourceFile) -> bool {
    !std::ptr::eq(a, b) && a.text == b.text
}

/// How many folders two files share. A file is nearest to itself.
fn nearness(a: &SourceFile, b: &SourceFile) -> usize {
    if std::ptr::eq(a, b) {
        return usize::MAX;
    }
    let pairs = a.path().into_iter().zip(b.path());
    pairs.take_while(|(a, b)| a == b).count()
}

/// The part of a file's path that tells it from the other files, such as `week2` for
/// `course/week2/src/Driver.java`. It does not depend on the folder that the paths start from.
pub fn place_among(file: &SourceFile, files: &[&SourceFile]) -> String {
    let mut paths: Vec<_> = files.iter().map(|other| other.path()).collect();
    paths.push(file.path());
    // The start is trimmed, and then the end.
    for _ in 0..2 {
        while paths
            .iter()
            .all(|path| path.len() > 1 && path[0] == paths[0][0])
        {
            paths.iter_mut().for_each(|path| _ = path.remove(0));
        }
        paths.iter_mut().for_each(|path| path.reverse());
    }
    paths[files.len()].join("/")
}
