//! Gives each printed line to the call that is running.

use shuffle::task::TaskId;

use super::{Full, MAX_BYTES, Recording};
use crate::lineage::{Origin, Print, WrittenIn};

impl Recording {
    pub fn note_printed(&mut self, is_error: bool, bytes: &[u8]) -> Result<(), Full> {
        // Without a writer, the driver or a comparator is printing.
        if self.writers.is_empty() {
            return Ok(());
        }
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let print = self.print(is_error, line);
            let is_kept = self.waiting.is_none();
            let Some(prints) = self.prints_for(&print) else {
                return Ok(());
            };
            match prints.last_mut().filter(|last| last.continues_with(&print)) {
                Some(last) => last.bytes.extend(line),
                None => prints.push(print),
            }
            if is_kept {
                self.output_bytes += line.len() + size_of::<Print>();
            }
        }
        if self.output_bytes < MAX_BYTES {
            Ok(())
        } else {
            Err(Full)
        }
    }

    fn print(&mut self, is_error: bool, line: &[u8]) -> Print {
        let task = self.task().id;
        let (origin, partition) = match task {
            TaskId::Reduce(partition) => (self.current_call(), Some(partition)),
            _ if self.is_combining => (self.current_call(), Some(self.segment().partition)),
            _ => (self.line.map_or(Origin::Nowhere, Origin::Step), None),
        };
        let outside = self.outside_call();
        Print {
            before: self.next_step(),
            origin: outside.map_or(origin, |_| Origin::Nowhere),
            // Before the first read, a constructor or a reader may be printing as well as `run`.
            written_in: outside.filter(|it| !matches!(it, WrittenIn::RunStart | WrittenIn::RunEnd)),
            partition,
            is_error,
            bytes: line.into(),
        }
    }

    /// `None` if the focus leaves out the call.
    fn prints_for(&mut self, print: &Print) -> Option<&mut Vec<Print>> {
        let is_mapping = print.partition.is_none() && self.outside_call().is_none();
        if is_mapping && self.waiting.is_some() {
            return self.waiting.as_mut().map(|(_, prints)| prints);
        }
        if self.focus.is_some() && print.origin == Origin::Nowhere {
            return None;
        }
        if self.is_combining {
            let file = self.segment().file.clone();
            return Some(self.lineage.combiner_prints.entry(file).or_default());
        }
        Some(&mut self.task().prints)
    }
}
