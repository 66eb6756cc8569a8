//! A Java `RawComparator` as the engine's.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::num::NonZeroU64;

use hadoop_io::writable::{BuiltInType, Comparator};
use java_vm::{Ref, Value};

use super::Session;
use super::writables::holding;
use crate::HadoopEnv;
use crate::field_order::FieldOrder;
use crate::thrown::Thrown;

/// Each task makes a comparator of its own, and chooses it here before it has any record.
pub struct ChosenComparator {
    session: &'static Session,
    /// Set where the comparator is Hadoop's own for a built-in key, which need not be called.
    natural: Cell<Option<BuiltInType>>,
    /// Set where the comparator only compares fields, and need hardly ever be called.
    by_fields: RefCell<Option<FieldOrder>>,
    object: RefCell<Value>,
    arrays: [Cell<Option<Ref>>; 2],
}

impl ChosenComparator {
    pub fn new(session: &'static Session) -> Self {
        Self {
            session,
            natural: Cell::new(None),
            by_fields: RefCell::default(),
            object: RefCell::default(),
            arrays: Default::default(),
        }
    }

    /// A built-in comparator that is given the bytes of another class may read past their end. It
    /// then runs in Java, so that it throws as it does on Hadoop.
    pub fn choose(&self, comparator: &Ref, key: Option<BuiltInType>) {
        self.natural.set(
            self.session
                .known()
                .order_of(comparator.class())
                .filter(|&order| Some(order) == key),
        );
        // A breakpoint in `compareTo` needs the calls.
        if self.session.stepper.is_none() {
            self.by_fields
                .replace(FieldOrder::of(self.session.vm, comparator));
        }
        self.object.replace(comparator.clone().into());
    }

    pub fn forget(&self) {
        self.object.take();
    }

    pub fn is_chosen(&self) -> bool {
        self.object.borrow().object().is_some()
    }

    #[inline(never)]
    fn compare_by_fields(&self, a: &[u8], b: &[u8]) -> hadoop_io::Result<Ordering> {
        let known = self
            .by_fields
            .borrow()
            .as_ref()
            .and_then(|order| order.compare(a, b));
        known.map_or_else(|| self.call(a, b), Ok)
    }

    #[inline(never)]
    fn call(&self, a: &[u8], b: &[u8]) -> hadoop_io::Result<Ordering> {
        let vm = self.session.vm;
        // A sort always ends, however many calls it takes.
        vm.note_progress();
        let left = holding(vm, self.arrays[0].take(), a);
        let right = holding(vm, self.arrays[1].take(), b);
        let start = Value::Int(0);
        let length = |bytes: &[u8]| Value::Int(bytes.len() as i32);
        let this = self.object.borrow().clone();
        let arguments = [
            this,
            left.clone().into(),
            start.clone(),
            length(a),
            right.clone().into(),
            start,
            length(b),
        ];
        let order = HadoopEnv::new(self.session)
            .java()
            .call_virtual(self.session.known().compare, &arguments);
        self.arrays[0].set(Some(left));
        self.arrays[1].set(Some(right));
        Ok(order.map_err(Thrown::wrap)?.int().cmp(&0))
    }
}

impl Comparator for ChosenComparator {
    #[inline]
    fn compare(&self, a: &[u8], b: &[u8]) -> hadoop_io::Result<Ordering> {
        match self.natural.get() {
            Some(natural) => Ok(natural.compare(a, b)),
            None => self.compare_by_fields(a, b),
        }
    }

    fn is_equal(&self, a: &[u8], b: &[u8]) -> hadoop_io::Result<bool> {
        match self.natural.get() {
            Some(natural) => natural.is_equal(a, b),
            None => Ok(self.compare_by_fields(a, b)?.is_eq()),
        }
    }

    fn natural_order(&self) -> Option<BuiltInType> {
        self.natural.get()
    }

    fn rank(&self, key: &[u8]) -> Option<NonZeroU64> {
        self.by_fields.borrow().as_ref()?.rank(key)
    }
}
