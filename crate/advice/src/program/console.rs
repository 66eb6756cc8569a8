//! Standard input can be read only once, so the first run keeps what it reads for the copies.

use std::cell::{Cell, RefCell};
use std::io::Read;
use std::rc::Rc;

use java_vm::{Console, Stream};

/// A copy could not read more than this within its budget.
const MAX_KEPT_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct Typed {
    bytes: RefCell<Vec<u8>>,
    pub is_cut: Cell<bool>,
    /// Whether the program tried to read standard input when there was none.
    pub was_missed: Cell<bool>,
    /// The first time that the program read. We take no reading of our own, because the debugger
    /// plays the readings back in order.
    pub first_millis: Cell<Option<f64>>,
}

/// The real console, for the first run.
pub struct Keeping {
    pub console: Box<dyn Console>,
    pub typed: Rc<Typed>,
}

impl Console for Keeping {
    fn write(&self, stream: Stream, bytes: &[u8]) {
        self.console.write(stream, bytes);
    }

    fn read(&self, buffer: &mut [u8], max_wait_millis: f64) -> Option<usize> {
        let count = self.console.read(buffer, max_wait_millis);
        let mut kept = self.typed.bytes.borrow_mut();
        match count {
            None => self.typed.was_missed.set(true),
            Some(_) if kept.len() > MAX_KEPT_BYTES => self.typed.is_cut.set(true),
            Some(count) => kept.extend_from_slice(&buffer[..count]),
        }
        count
    }

    fn now_millis(&self) -> f64 {
        let now = self.console.now_millis();
        self.typed.first_millis.update(|first| first.or(Some(now)));
        now
    }

    fn stopwatch_millis(&self) -> f64 {
        self.console.stopwatch_millis()
    }
}

/// The console of a copy. It prints nothing, and its clock does not advance.
pub struct Replaying {
    typed: Rc<Typed>,
    position: Cell<usize>,
    now_millis: f64,
}

impl Replaying {
    pub fn new(typed: Rc<Typed>, now_millis: f64) -> Self {
        Self {
            typed,
            position: Cell::new(0),
            now_millis,
        }
    }
}

impl Console for Replaying {
    fn write(&self, _: Stream, _: &[u8]) {}

    fn read(&self, buffer: &mut [u8], _: f64) -> Option<usize> {
        let count = (&self.typed.bytes.borrow()[self.position.get()..])
            .read(buffer)
            .ok()?;
        self.position.update(|position| position + count);
        Some(count)
    }

    fn now_millis(&self) -> f64 {
        self.now_millis
    }
}
