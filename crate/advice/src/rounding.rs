//! Whether two lines of output differ only because a sum of fractions took its terms in another
//! order.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

#[cfg(feature = "java")]
use inspect::{Inspector, program::JavaJob};
use jdk::regex::{Haystack, Pattern};

/// A program may put any mark or unit beside a number. A date such as `2024.1.5` is matched whole,
/// and is not a fraction.
static FRACTION: LazyLock<Pattern> =
    LazyLock::new(|| Pattern::compile(r"-?\d+(?:\.\d+)+(?:E-?\d+)?").expect("it is valid"));

/// How much rounding may change a sum.
pub struct Rounding {
    /// The allowed change, as a fraction of the sum itself.
    of_sum: f64,
    /// The allowed change, as a fraction of the largest term. This matters when the terms cancel
    /// out.
    of_term: f64,
}

impl Rounding {
    pub const DOUBLE: Self = Self {
        of_sum: 1e-6,
        of_term: 1e-9,
    };
    pub const FLOAT: Self = Self {
        of_sum: 1e-3,
        of_term: 1e-5,
    };

    /// Each number is judged by its own size, so a large key beside it hides nothing.
    pub fn explains(&self, line: &str, other: &str, terms: &Terms) -> bool {
        let is_near = |(a, b): (f64, f64)| {
            let error = (a - b).abs();
            error <= a.abs().min(b.abs()) * self.of_sum
                || error <= terms.largest_for(line) * self.of_term
        };
        let agrees = |(a, b): (&Cow<str>, &Cow<str>)| {
            a == b || a.parse().ok().zip(b.parse().ok()).is_some_and(is_near)
        };
        let ours = Pieces::of(line);
        let theirs = Pieces::of(other);
        ours.between == theirs.between && ours.fractions.iter().zip(&theirs.fractions).all(agrees)
    }
}

/// The size of the largest fraction in the values that the maps wrote.
#[derive(Default)]
pub struct Terms {
    by_key: HashMap<String, f64>,
    of_all_keys: f64,
}

impl Terms {
    /// For jobs whose terms are not known. Those that cancel out are taken to be of ordinary size.
    pub fn near_one() -> Self {
        Self {
            of_all_keys: 1.0,
            ..Self::default()
        }
    }

    /// The jobs must have been watched.
    #[cfg(feature = "java")]
    pub fn of<'a>(jobs: impl IntoIterator<Item = &'a Inspector>) -> Self {
        let mut terms = Self::default();
        for inspector in jobs {
            let lineage = &inspector.lineage;
            let Some(job) = inspector.subject::<JavaJob>() else {
                continue;
            };
            let pairs = lineage.tasks.iter().flat_map(|task| task.pairs.iter());
            for (record, _) in pairs.filter_map(|&pair| lineage.record_of(pair)) {
                let (key, value) = lineage.bytes(record);
                let value = job.viewer().show(&job.parts.map_value, value).text();
                let sizes = Pieces::of(&value)
                    .fractions
                    .into_iter()
                    .filter_map(|term| term.parse().ok())
                    .map(f64::abs);
                if let Some(size) = sizes.reduce(f64::max) {
                    terms.add(job.viewer().show(&job.parts.map_key, key).text(), size);
                }
            }
        }
        terms
    }

    #[cfg(feature = "java")]
    fn add(&mut self, key: String, size: f64) {
        let largest = self.by_key.entry(key).or_default();
        *largest = largest.max(size);
        self.of_all_keys = self.of_all_keys.max(size);
    }

    /// The largest term of the key that the line starts with. A line that starts with none may be
    /// made of any key's terms.
    fn largest_for(&self, line: &str) -> f64 {
        let mut starts = line
            .rmatch_indices(|c: char| !c.is_alphanumeric())
            .map(|(end, _)| &line[..end]);
        starts
            .find_map(|start| self.by_key.get(start).copied())
            .unwrap_or(self.of_all_keys)
    }
}

/// Whether any number in the text could have been rounded. A whole number never is.
#[cfg(feature = "java")]
pub fn has_fraction(text: &str) -> bool {
    !Pieces::of(text).fractions.is_empty()
}

/// A text, cut into its fractions and the parts around them.
#[derive(Default)]
struct Pieces<'t> {
    fractions: Vec<Cow<'t, str>>,
    between: Vec<Cow<'t, str>>,
}

impl<'t> Pieces<'t> {
    fn of(text: &'t str) -> Self {
        let haystack = Haystack::new(text);
        let mut pieces = Self::default();
        let mut end = 0;
        // If the search reaches its step limit, the rest of the text is compared exactly.
        for range in FRACTION
            .find_all(&haystack)
            .filter_map(|found| found.ok()?.range(0))
        {
            pieces.between.push(haystack.substring(end..range.start));
            end = range.end;
            pieces.fractions.push(haystack.substring(range));
        }
        pieces
            .between
            .push(haystack.substring(end..text.encode_utf16().count()));
        pieces
    }
}
