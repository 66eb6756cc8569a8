//! Which class a simple name most likely means, where the library has several of that name.

use super::Library;
use crate::syntax::ast::Unit;

/// An earlier version of an archive's API, whose classes have the names of the newer ones.
pub struct OldApi {
    /// Its package, with a dot at the end.
    pub package: &'static str,
    /// Words that show which API a source uses. The first of these that it holds decides.
    pub signs: &'static [(&'static str, Api)],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Api {
    Old,
    New,
}

/// How likely it is that a name means a class, from the least likely to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likelihood {
    OtherApi,
    Rare,
    Common,
    OwnApi,
    Users,
}

impl Library {
    pub(crate) fn likelihood(self, class: &str, unit: &Unit) -> Likelihood {
        if let Some(old) = self.old_api_of(class) {
            let mut signs = old.signs.iter();
            return match signs.find(|(word, _)| unit.identifiers.contains(word)) {
                Some((_, Api::Old)) => Likelihood::OwnApi,
                _ => Likelihood::OtherApi,
            };
        }
        let mut packages = self.0.iter().flat_map(|archive| archive.likely_packages);
        if packages.any(|package| class.starts_with(package)) {
            Likelihood::Common
        } else {
            Likelihood::Rare
        }
    }

    pub(crate) fn old_api_of(self, class: &str) -> Option<&'static OldApi> {
        let mut apis = self.0.iter().filter_map(|archive| archive.old_api.as_ref());
        apis.find(|api| class.starts_with(api.package))
    }
}
