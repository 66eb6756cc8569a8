//! Keys and values: how they serialize, hash, print and compare.

mod built_in;

use std::any::Any;
use std::cmp::Ordering;
use std::num::NonZeroU64;

pub use self::built_in::{BuiltInType, BuiltInWritable, text_bytes};
use crate::{Result, bytes};

/// Where a key or a value writes its bytes.
///
/// One call here is one call on Java's `DataOutput`. That matters, because the ring buffer checks
/// its room at each call, so the way that bytes are divided into calls can decide a spill.
pub trait DataOutput {
    fn write(&mut self, bytes: &[u8]) -> Result<()>;
}

impl DataOutput for Vec<u8> {
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        bytes::append(self, bytes);
        Ok(())
    }
}

/// All that the shuffle needs of a key or a value: Hadoop's `write(DataOutput)`.
pub trait Serializable {
    fn write(&self, out: &mut dyn DataOutput) -> Result<()>;

    /// A faster way to get the same bytes: puts them at the front of `space`, and returns their
    /// length. It may always return `None`, and must if they do not fit.
    fn write_into(&self, _space: &mut [u8]) -> Option<usize> {
        None
    }

    fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(&mut bytes)?;
        Ok(bytes)
    }
}

/// A key or a value, as a partitioner and an output format see it. Any method may be the user's
/// code, and so may fail.
pub trait Writable: Serializable + Any {
    fn hash_code(&self) -> Result<i32>;

    /// Appends what text output shows: the bytes of a `Text`, and the `toString()` of anything
    /// else.
    fn print(&self, out: &mut Vec<u8>) -> Result<()>;

    /// Text output leaves out a `NullWritable`, and the separator beside it.
    fn is_null(&self) -> bool {
        false
    }
}

impl dyn Writable {
    pub fn downcast<T: Writable>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn to_java_string(&self) -> Result<String> {
        let mut bytes = Vec::new();
        self.print(&mut bytes)?;
        Ok(jdk::string::decode(&bytes).into_owned())
    }
}

/// Orders keys by their serialized bytes: Hadoop's `RawComparator`.
pub trait Comparator {
    fn compare(&self, a: &[u8], b: &[u8]) -> Result<Ordering>;

    fn is_equal(&self, a: &[u8], b: &[u8]) -> Result<bool> {
        Ok(self.compare(a, b)?.is_eq())
    }

    /// Set if this is the natural order of a built-in type. Such an order has no side effects, and
    /// keys are equal in it only if their bytes are, so the shuffle need not call it every time.
    fn natural_order(&self) -> Option<BuiltInType> {
        None
    }

    /// For any other order. Two keys whose ranks differ compare as their ranks do, and the shuffle
    /// need not call the comparator for them.
    fn rank(&self, _key: &[u8]) -> Option<NonZeroU64> {
        None
    }
}
