//! A key that is always empty. The job succeeds with one total for everything, as it does when a spreadsheet's
//! table starts in its second column.

use engine::writable::Stock;
use picks::{MapperPick, Slot};

use crate::groups::Groups;
use crate::{Finding, Review};

pub fn check(review: &mut Review, groups: &Groups) {
    if let (MapperPick::Fields { key, .. }, [only]) = (&review.job.mapper, &groups.all[..])
        && let [field] = &key[..]
        && let Some(column) = field.column
        && matches!(&groups.key.read(only.first().key).0[..], [Stock::Text(text)] if text.is_empty())
    {
        let record = review.record(groups, &only.mapped[0]);
        review.warn(Slot::Mapper, Finding::EmptyKey { column: column.into() }).at(record);
    }
}
