//! Sorting the user's own keys without running Java, where no program could tell.
//!
//! Hadoop's default comparator reads both keys with `readFields` for every comparison, and then
//! calls `compareTo`. But most keys are a few fields, and most `compareTo`s only ask which of two
//! keys has the smaller value in a field. The answer then depends on nothing but those orders:
//!
//! ```text
//!   name      points    compareTo
//!   less      any       less
//!   equal     less      greater        the higher score comes first
//!   equal     equal     equal
//!   …
//! ```
//!
//! So before the sort we [try the code out](trial) for each combination of orders, and fill in such
//! a table. If the code does anything else, such as counting, printing or keeping a value from the
//! last key, there is no table and Java runs as on Hadoop. Java also gets each pair of keys that the
//! table does not cover: one with bad bytes, a NaN, or a subtraction that overflows.

mod fields;
mod library;
mod operators;
mod trial;

use std::cmp::Ordering;
use std::num::NonZeroU64;

use java_compiler::model::Class;
use java_vm::{Ref, Vm};

use self::fields::Field;
use self::trial::Trial;

/// The table has three times as many rows for each field.
const MAX_FIELDS: usize = 7;
const ORDERS: [Ordering; 3] = [Ordering::Less, Ordering::Equal, Ordering::Greater];

pub struct FieldOrder {
    fields: Vec<Field>,
    /// By the fields' orders, as the digits of a number in base 3.
    answers: Vec<Ordering>,
    leader: Option<Leader>,
}

/// A field that gives the answer by itself, unless it is equal in the two keys.
#[derive(Clone, Copy)]
struct Leader {
    field: usize,
    is_descending: bool,
}

impl FieldOrder {
    /// `None` unless the comparator can be replaced by a table.
    pub fn of(vm: &Vm, comparator: &Ref) -> Option<Self> {
        let mut trial = Trial::new(vm, comparator.class(), key_class(vm, comparator)?)?;
        let count = Some(trial.fields.len()).filter(|&it| it <= MAX_FIELDS)?;
        let answers = rows(count).map(|orders| trial.compare(orders));
        let answers: Vec<_> = answers.collect::<Option<_>>()?;
        let leads = |leader: &Leader| {
            rows(count).zip(&answers).all(|(orders, &answer)| {
                let order = orders[leader.field];
                order.is_eq() || answer == leader.directed(order)
            })
        };
        let mut leaders = (0..count).flat_map(|field| {
            [false, true].map(|is_descending| Leader {
                field,
                is_descending,
            })
        });
        Some(Self {
            leader: leaders.find(leads),
            fields: trial.fields,
            answers,
        })
    }

    /// The start of the leading field. Only a key that the table covers in any pair has a rank.
    pub fn rank(&self, mut key: &[u8]) -> Option<NonZeroU64> {
        let leader = self.leader?;
        let mut rank = 0;
        for (nth, field) in self.fields.iter().enumerate() {
            let own = field.rank(&mut key)?;
            if nth == leader.field {
                rank = if leader.is_descending { !own } else { own };
            }
        }
        NonZeroU64::new(rank)
    }

    /// `None` if only Java can answer for these two keys.
    #[inline]
    pub fn compare(&self, mut a: &[u8], mut b: &[u8]) -> Option<Ordering> {
        let mut row = 0;
        for field in &self.fields {
            row = 3 * row + (field.compare(&mut a, &mut b)? as i8 + 1) as usize;
        }
        Some(self.answers[row])
    }
}

impl Leader {
    fn directed(self, order: Ordering) -> Ordering {
        if self.is_descending {
            order.reverse()
        } else {
            order
        }
    }
}

/// Every combination of orders for so many fields.
fn rows(fields: usize) -> impl Iterator<Item = Vec<Ordering>> {
    let places = (0..fields as u32).rev().map(|place| 3_usize.pow(place));
    let row = move |number: usize| places.clone().map(|it| ORDERS[number / it % 3]).collect();
    (0..3_usize.pow(fields as u32)).map(row)
}

/// The class of the keys, if the comparator makes and reads them in `WritableComparator`'s own way.
fn key_class(vm: &Vm, comparator: &Ref) -> Option<&'static Class> {
    const BASE: &str = "org.apache.hadoop.io.WritableComparator";
    let (class, base) = (comparator.class(), vm.class(BASE));
    let is_inherited = |name, parameters| {
        let method = vm.method(BASE, name, parameters);
        class.implementation(method) == method
    };
    if !(class.is_subclass_of(base) && is_inherited("compare", 6) && is_inherited("newKey", 0)) {
        return None;
    }
    let key = comparator.object_field(base.slot_of("key1"))?.class();
    // Such a key has also been given the configuration.
    let is_configured = key.is_subclass_of(vm.class("org.apache.hadoop.conf.Configurable"))
        || key.is_subclass_of(vm.class("org.apache.hadoop.mapred.JobConfigurable"));
    (!is_configured).then_some(key)
}

#[cfg(test)]
mod tests {
    use java_compiler::{Program, Source};
    use java_vm::{Console, Options, Stream};

    use super::*;

    struct Silent;

    impl Console for Silent {
        fn write(&self, _: Stream, _: &[u8]) {}

        fn now_millis(&self) -> f64 {
            0.0
        }
    }

    /// The recorded job shows that each is sorted as on Hadoop, but not by which means.
    #[test]
    fn a_table_is_made_for_the_plain_keys_alone() {
        let sources = [
            include_str!("../../tests/jobs/KeyOrders.java"),
            include_str!("../../tests/jobs/Kit.java"),
        ];
        let sources = sources.map(|text| Source {
            name: "Test.java".into(),
            text: text.into(),
        });
        let program = Program::parse(&sources, crate::LIBRARY).unwrap();
        let vm = Vm::new(program.world, Box::new(Silent), Options::default());
        let comparator = vm.class("org.apache.hadoop.io.WritableComparator");
        let has_table = |key: &&&'static Class| {
            let object = vm.allocate(comparator);
            object.set(comparator.slot_of("key1"), &vm.allocate(key).into());
            FieldOrder::of(vm, &object).is_some()
        };
        let keys = program
            .world
            .find_class("KeyOrders")
            .unwrap()
            .nested()
            .iter();
        let keys = keys.filter(|key| key.superclass().is_some_and(|it| it.simple_name() == "Key"));
        let plain: Vec<_> = keys
            .filter(has_table)
            .map(|key| key.simple_name())
            .collect();
        let expected = "Chained Subtracted NeverEqual Boxed Narrow Overreading";
        assert_eq!(plain.join(" "), expected);
    }
}
