//! One run of a command, with a task at the other ends of its streams: Hadoop's `PipeMapRed`.

use std::cell::RefCell;
use std::rc::Rc;

use hadoop_io::writable::{BuiltInType, BuiltInWritable};
use hadoop_io::{Error, Result};
use runner::Lifecycle;
use shuffle::task::Task;
use shuffle::write::RecordWriter;

use crate::context::Context;
use crate::formats::PairCheck;
use crate::protocol::LineCutter;
use crate::streams::Streams;
use crate::trial::find_failing_line;
use crate::{
    Command, Exit, Pipes, Program, Protocol, Role, StreamingProblem, Transcript, diagnosis,
};

/// How much input the shell gets at a time, unless the task is watched.
const BLOCK_BYTES: usize = 64 << 10;
const MAX_HELD_PRINTS: usize = 100;

/// A task's records, as a command's input.
pub(crate) trait Feed {
    /// Appends the next line or lines. Returns false at the end.
    fn next(&mut self, lines: &mut Vec<u8>) -> Result<bool>;

    /// Called before a line of the command's output is written.
    fn before_output(&mut self, _line: &[u8]) -> Result<()> {
        Ok(())
    }

    /// Whether an observer has not been told yet of the line that was given last.
    fn is_ahead(&self) -> bool {
        false
    }

    /// Tells the observer of that line.
    fn catch_up(&mut self) -> Result<()> {
        Ok(())
    }
}

/// A command as a mapper, a combiner or a reducer.
pub(crate) struct Pipe {
    pub context: Rc<Context>,
    pub program: Program,
    pub protocol: Protocol,
    pub check: PairCheck,
}

impl Pipe {
    /// Without an `output`, what the command writes and reports is dropped.
    pub fn run(
        &self,
        task: &Task,
        feed: &mut dyn Feed,
        output: Option<&mut dyn RecordWriter>,
    ) -> Result<()> {
        let command = self.context.command(&self.program, task.id, task.attempt);
        let ends = RefCell::new(Ends {
            pipe: self,
            task,
            feed,
            output: output.map(|output| output as _),
            streams: Streams::default(),
            is_sandboxed: self.context.surroundings.shell.is_sandbox(),
            cutters: Default::default(),
            pair: Default::default(),
            held_prints: Vec::new(),
            error: None,
        });
        self.context.tell(Lifecycle::Started);
        let exit = self.context.surroundings.shell.run(&command, &ends);
        let mut ends = ends.into_inner();
        let result = ends.finish(&command, exit);
        self.context.tell(Lifecycle::Finished);

        let streams = ends.streams;
        self.context.keep(Transcript {
            task: task.id,
            attempt: task.attempt,
            role: self.program.role,
            succeeded: result.is_ok(),
            input: streams.input.shrunk(),
            output: streams.output.shrunk(),
            bad_report: streams.bad_report,
        });
        result
    }
}

struct Ends<'a> {
    pipe: &'a Pipe,
    task: &'a Task<'a>,
    feed: &'a mut dyn Feed,
    output: Option<&'a mut dyn RecordWriter>,
    streams: Streams,
    is_sandboxed: bool,
    /// Of standard output, and of standard error.
    cutters: [LineCutter; 2],
    pair: [BuiltInWritable; 2],
    /// Lines of standard error that wait until the observer knows which record they belong to.
    held_prints: Vec<Vec<u8>>,
    /// An error cannot pass through the shell, so it waits here.
    error: Option<Error>,
}

impl Pipes for RefCell<Ends<'_>> {
    fn read(&self) -> Vec<u8> {
        let block = self.borrow_mut().unless_failed(Ends::next_block);
        block.unwrap_or_default()
    }

    fn write(&self, is_error: bool, bytes: &[u8]) -> bool {
        let take = |ends: &mut Ends| ends.take(is_error, bytes);
        self.borrow_mut().unless_failed(take).is_some()
    }
}

impl Ends<'_> {
    fn unless_failed<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        if self.error.is_some() {
            return None;
        }
        step(self).map_err(|error| self.error = Some(error)).ok()
    }

    fn next_block(&mut self) -> Result<Vec<u8>> {
        let mut block = Vec::new();
        while !self.streams.has_input_ended && block.len() < BLOCK_BYTES {
            if self.feed.is_ahead() {
                self.feed.catch_up()?;
                self.release_prints();
            }
            self.streams.has_input_ended = !self.feed.next(&mut block)?;
            if self.task.is_observed() {
                break;
            }
        }
        self.streams.give(&block);
        Ok(block)
    }

    fn take(&mut self, is_error: bool, bytes: &[u8]) -> Result<()> {
        if !is_error {
            self.streams.output.push(bytes);
        }
        let mut cutter = std::mem::take(&mut self.cutters[usize::from(is_error)]);
        cutter.push(bytes, |line| self.take_line(is_error, line))?;
        let excess = self
            .streams
            .excess(cutter.unfinished_bytes(), self.is_sandboxed);
        self.cutters[usize::from(is_error)] = cutter;
        match excess {
            None => Ok(()),
            Some((flood, limit)) => Err(StreamingProblem::CommandFlooded {
                role: self.pipe.program.role,
                command: self.pipe.program.text.clone(),
                flood,
                limit,
            }
            .into()),
        }
    }

    fn take_line(&mut self, is_error: bool, line: &[u8]) -> Result<()> {
        if is_error {
            return self.take_error_line(line);
        }
        self.streams.output_lines += 1;
        self.feed.before_output(line)?;
        self.release_prints();
        let Some(output) = &mut self.output else {
            return Ok(());
        };
        let protocol = &self.pipe.protocol;
        let [key, value] = &mut self.pair;
        let (key_text, value_text) = protocol.split(line);
        key.set_text(key_text);
        let types = protocol.output_types();
        if types.value == BuiltInType::Text {
            value.set_text(value_text.unwrap_or_default());
        }
        self.pipe.check.require(types)?;
        output.write(key, value)
    }

    fn take_error_line(&mut self, line: &[u8]) -> Result<()> {
        let context = &self.pipe.context;
        let Some(report) = line.strip_prefix(context.reporter_prefix.as_bytes()) else {
            let line = [line, b"\n"].concat();
            self.streams.errors.push(&line);
            self.streams.error_lines += 1;
            self.held_prints.push(line);
            self.release_prints();
            return Ok(());
        };
        // Hadoop gives no reporter to a combiner that runs in a reduce task.
        let is_reduce_side_combiner = !self.task.id.is_map() && self.task.groups_for_combiner();
        if self.output.is_none() || is_reduce_side_combiner {
            return Ok(());
        }
        let mut reports = context.reports.borrow_mut();
        let reports = reports
            .entry((self.task.id, self.task.attempt))
            .or_default();
        if !reports.note(&jdk::string::decode(report))? {
            let text = || jdk::string::decode(line).into();
            self.streams.bad_report.get_or_insert_with(text);
        }
        Ok(())
    }

    /// Many lines do not wait, so that a command which prints without end is seen to do so.
    fn release_prints(&mut self) {
        if self.feed.is_ahead() && self.held_prints.len() < MAX_HELD_PRINTS {
            return;
        }
        for line in self.held_prints.drain(..) {
            self.pipe.context.surroundings.print(&line);
        }
    }

    fn finish(&mut self, command: &Command, exit: Exit) -> Result<()> {
        for is_error in [true, false] {
            if let Some(line) = self.cutters[usize::from(is_error)].finish() {
                self.unless_failed(|ends| ends.take_line(is_error, &line));
            }
        }
        self.unless_failed(|ends| ends.feed.catch_up());
        self.release_prints();
        if let Some(error) = self.error.take() {
            return Err(error);
        }

        let Pipe {
            context, program, ..
        } = self.pipe;
        match exit {
            Exit::NotStarted { reason } => {
                let is_sandbox = context.surroundings.shell.is_sandbox();
                Err(diagnosis::not_started(program, reason, is_sandbox).into())
            }
            Exit::Silent => Err(StreamingProblem::CommandSilent {
                role: program.role,
                command: program.text.clone(),
                seconds: command.timeout_millis as f64 / 1000.0,
            }
            .into()),
            Exit::Exited {
                status,
                unread_bytes,
                is_exact,
            } if status != 0 && context.exit_is_failure => {
                Err(self.failure(command, status, unread_bytes, is_exact).into())
            }
            Exit::Exited { unread_bytes, .. } => self.drain(unread_bytes),
        }
    }

    /// Reads the input that a command has left, as `head` does. Hadoop counts those records too.
    fn drain(&mut self, unread_bytes: u64) -> Result<()> {
        let read_bytes = self.streams.input.length().saturating_sub(unread_bytes);
        loop {
            if self.streams.breaks_the_pipe(read_bytes) {
                return Err(StreamingProblem::CommandEndedEarly {
                    role: self.pipe.program.role,
                    command: self.pipe.program.text.clone(),
                }
                .into());
            }
            if self.next_block()?.is_empty() {
                return self.feed.catch_up();
            }
        }
    }

    fn failure(
        &self,
        command: &Command,
        status: i32,
        unread_bytes: u64,
        is_exact: bool,
    ) -> StreamingProblem {
        let (context, program, streams) = (&self.pipe.context, &self.pipe.program, &self.streams);
        let recent = streams.input.tail();
        let taken = &recent[..recent.len().saturating_sub(unread_bytes as usize)];
        // Up to and with the line that it failed on.
        let through_record = if is_exact {
            Some(taken).filter(|_| unread_bytes > 0 || !streams.has_read_the_end)
        } else {
            let errors = streams.errors.tail();
            let length = find_failing_line(context, program, command, taken, errors);
            length.map(|length| &taken[..length])
        };
        let through_record = through_record.and_then(|bytes| bytes.strip_suffix(b"\n"));
        let record = through_record.and_then(|bytes| bytes.rsplit(|&byte| byte == b'\n').next());
        *context.failed_record.borrow_mut() = through_record
            .filter(|_| program.role == Role::Mapper)
            .map(|bytes| streams.line_number_at(bytes.len()));
        diagnosis::failed(
            program,
            &context.files,
            status,
            streams.errors.tail(),
            record,
            streams.input.length() > 0 || !streams.has_read_the_end,
        )
    }
}
