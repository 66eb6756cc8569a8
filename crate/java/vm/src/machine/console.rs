//! A program's standard streams and its clock.

use super::halt::MAX_PRINTED_BYTES;
use super::{Halt, Limit, Outcome, Vm};

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Stream {
    Out,
    Err,
}

/// The caller supplies these, because a page and a terminal have different ones.
pub trait Console {
    fn write(&self, stream: Stream, bytes: &[u8]);

    /// Reads from standard input, and returns the number of bytes. That is 0 at the end, or if
    /// nothing has arrived in time. `None` if there is no standard input.
    fn read(&self, _buffer: &mut [u8], _max_wait_millis: f64) -> Option<usize> {
        None
    }

    /// The time since 1970, as the program sees it.
    fn now_millis(&self) -> f64;

    /// The clock for [time limits](super::TimeLimits). Only the differences between its readings
    /// matter, and the program never sees them.
    fn stopwatch_millis(&self) -> f64 {
        self.now_millis()
    }
}

impl Vm {
    pub fn print(&self, stream: Stream, bytes: &[u8]) -> Outcome<()> {
        if self.is_isolated.get() {
            return Ok(());
        }
        self.printed
            .update(|printed| printed.saturating_add(bytes.len()));
        if self.printed.get() > MAX_PRINTED_BYTES && self.is_guarded() {
            return Err(self.halt(Halt::Limit(Limit::Printing)));
        }
        self.charge(200);
        self.console.write(stream, bytes);
        Ok(())
    }

    /// Reads from standard input. See [`Console::read`].
    pub fn read(&self, buffer: &mut [u8], may_wait: bool) -> usize {
        let count = if self.is_isolated.get() {
            0
        } else {
            let millis_left = self.meter.millis_left(self.console.stopwatch_millis());
            let max_wait_millis = if may_wait { millis_left } else { 0.0 };
            self.console.read(buffer, max_wait_millis).unwrap_or(0)
        };
        if count > 0 {
            self.note_progress();
        } else if may_wait {
            // If the time ran out, the program must stop before it takes that for the input's end.
            self.meter.end_countdown();
        }
        count
    }

    pub fn now_millis(&self) -> f64 {
        self.console.now_millis()
    }
}
