//! A program's console, with a listener beside it.

use java_vm::{Console, Stream};

pub(crate) struct Overheard<F> {
    console: Box<dyn Console>,
    listen: F,
}

impl<F: Fn(Stream, &[u8])> Overheard<F> {
    pub fn new(console: Box<dyn Console>, listen: F) -> Box<Self> {
        Box::new(Self { console, listen })
    }
}

impl<F: Fn(Stream, &[u8])> Console for Overheard<F> {
    fn write(&self, stream: Stream, bytes: &[u8]) {
        (self.listen)(stream, bytes);
        self.console.write(stream, bytes);
    }

    fn read(&self, buffer: &mut [u8], max_wait_millis: f64) -> Option<usize> {
        self.console.read(buffer, max_wait_millis)
    }

    fn now_millis(&self) -> f64 {
        self.console.now_millis()
    }

    fn stopwatch_millis(&self) -> f64 {
        self.console.stopwatch_millis()
    }
}
