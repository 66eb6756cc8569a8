//! Reads and writes a `Text` object without running any Java.

use java_vm::{Encoding, Object, Value, Vm, ascii};

use crate::writables::overwrite;

/// The slots of the fields of `Text`.
pub struct TextSlots {
    bytes: usize,
    length: usize,
}

impl TextSlots {
    pub fn find(vm: &Vm) -> Self {
        let class = vm.class("org.apache.hadoop.io.Text");
        Self {
            bytes: class.slot_of("bytes"),
            length: class.slot_of("length"),
        }
    }

    #[inline]
    pub fn with_bytes<T>(&self, text: &Object, read: impl FnOnce(&[u8]) -> T) -> T {
        let array = text.object_field(self.bytes);
        match array.as_ref().and_then(|array| array.array()) {
            Some(bytes) => read(&bytes.borrow()[..text.int_field(self.length) as usize]),
            None => read(&[]),
        }
    }

    /// `Text.set`. The array grows as it would if the bytes were appended in pieces that end at
    /// `cuts`, since programs that read `getBytes()` to its end see its length.
    #[inline]
    pub fn set_bytes(&self, vm: &Vm, text: &Object, bytes: &[u8], cuts: &[usize]) {
        let Value::Ref(mut array) = text.get(self.bytes) else {
            return;
        };
        if array.length() < bytes.len() {
            let grow = |size: usize, needed: &usize| {
                if size < *needed {
                    (size + size / 2).max(*needed)
                } else {
                    size
                }
            };
            let capacity = cuts.iter().chain([&bytes.len()]).fold(array.length(), grow);
            array = vm.blank_bytes(capacity);
            text.set(self.bytes, &Value::from(array.clone()));
        }
        overwrite(&array, bytes);
        text.set(self.length, &Value::Int(bytes.len() as i32));
    }

    /// `Text.set(String)`.
    pub fn set_string(&self, vm: &Vm, text: &Object, string: &[u16]) {
        match ascii(string) {
            Some(bytes) => self.set_encoded(vm, text, string, bytes),
            None => self.set_encoded(vm, text, string, Encoding::Utf8.encode(string).into_iter()),
        }
    }

    #[inline]
    fn set_encoded(
        &self,
        vm: &Vm,
        text: &Object,
        string: &[u16],
        encoded: impl ExactSizeIterator<Item = u8>,
    ) {
        let length = encoded.len();
        // Hadoop keeps the array that the JDK's encoder sized by guessing and doubling.
        let mut capacity = (string.len() as f32 * 1.1) as usize;
        while capacity < length {
            capacity = 2 * capacity + 1;
        }
        let array = vm.blank_bytes(capacity);
        let bytes = array.array().expect("it is an array of bytes");
        for (to, byte) in bytes.borrow_mut().iter_mut().zip(encoded) {
            *to = byte;
        }
        text.set(self.bytes, &Value::from(array));
        text.set(self.length, &Value::Int(length as i32));
    }
}
