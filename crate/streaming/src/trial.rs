//! Running a command once more, on input of our choice, to learn something about it.
//!
//! A real process may write to a database or send mail, and must not do that twice. So outside a
//! sandbox we repeat only commands that we can see to be harmless.

use std::cell::RefCell;

use cluster::Cluster;
use hadoop_io::Result;
use hadoop_io::fs::FileSystem;
use shuffle::task::TaskId;

use crate::context::Context;
use crate::harmless::is_harmless;
use crate::{Command, Exit, Options, Pipes, Program, Role, StreamingJob, Surroundings};

const TIMEOUT_MILLIS: u64 = 5000;
const MAX_OUTPUT_BYTES: usize = 16 << 20;
/// A process reads at most this far ahead of the line that it works on.
const READ_AHEAD_BYTES: usize = 64 << 10;

/// What a command did in a trial.
#[derive(Debug, Default)]
pub struct Trial {
    /// `None` if it did not end by itself.
    pub status: Option<i32>,
    pub output: Vec<u8>,
    errors: Vec<u8>,
    unread_bytes: u64,
}

impl StreamingJob {
    /// `None` if the job has no such command, or if it is not safe to repeat.
    pub fn try_command(&self, role: Role, task: TaskId, input: &[u8]) -> Option<Trial> {
        let context = &self.context;
        let program = self
            .parts
            .program(role)
            .filter(|it| may_repeat(context, it))?;
        Some(run(context, &context.command(program, task, 0), input))
    }

    /// The same job with other options or elsewhere, for a trial. `None` if it is not safe to repeat.
    pub fn variant(
        &self,
        options: Options,
        cluster: Option<Cluster>,
        fs: &dyn FileSystem,
    ) -> Option<Result<Self>> {
        let mut programs = self.parts.programs.iter();
        let surroundings = Surroundings {
            shell: self.context.surroundings.shell.clone(),
            observer: None,
            cluster,
            is_trial: true,
        };
        (programs.all(|program| may_repeat(&self.context, program)))
            .then(|| Self::new(options, fs, surroundings))
    }
}

/// Finds the line on which a command failed, though it had read ahead. That is the last line of the
/// shortest input on which it fails in the same way. Returns where that line ends in `taken`.
pub(crate) fn find_failing_line(
    context: &Context,
    program: &Program,
    command: &Command,
    taken: &[u8],
    errors: &[u8],
) -> Option<usize> {
    let message = last_line(errors);
    // Only the job's first failure is shown.
    let is_shown = !context.surroundings.is_trial && !context.has_failed.replace(true);
    if !is_shown || message.is_empty() || !may_repeat(context, program) {
        return None;
    }
    let mut ends = vec![0];
    ends.extend(memchr::memchr_iter(b'\n', taken).map(|at| at + 1));
    let ends = &ends[ends.partition_point(|end| end + 2 * READ_AHEAD_BYTES < taken.len())..];
    let start = *ends.first()?;
    let is_same = |trial: &Trial| trial.status != Some(0) && last_line(&trial.errors) == message;
    let fails = |end: usize| is_same(&run(context, command, &taken[start..end]));
    if fails(start) {
        return None;
    }
    let at = ends.partition_point(|&end| !fails(end));
    let (&end, &before) = (ends.get(at)?, ends.get(at.checked_sub(1)?)?);

    // A failure after the last line, such as a division by zero, is no line's fault. Such a command
    // would read all of a longer input.
    let line = &taken[before..end];
    let padding = line.repeat(4 * READ_AHEAD_BYTES / line.len() + 1);
    let longer = run(context, command, &[&taken[start..end], &padding].concat());
    (is_same(&longer) && longer.unread_bytes > 0).then_some(end)
}

fn last_line(errors: &[u8]) -> &[u8] {
    let mut lines = errors.trim_ascii_end().rsplit(|&byte| byte == b'\n');
    lines.next().unwrap_or_default()
}

fn may_repeat(context: &Context, program: &Program) -> bool {
    context.surroundings.shell.is_sandbox() || is_harmless(program)
}

fn run(context: &Context, command: &Command, input: &[u8]) -> Trial {
    let command = Command {
        is_trial: true,
        timeout_millis: TIMEOUT_MILLIS,
        ..command.clone()
    };
    let pipes = Buffers {
        input: RefCell::new(input.into()),
        trial: RefCell::default(),
    };
    let exit = context.surroundings.shell.run(&command, &pipes);
    let mut trial = pipes.trial.into_inner();
    if let Exit::Exited {
        status,
        unread_bytes,
        ..
    } = exit
    {
        trial.status = Some(status);
        trial.unread_bytes = unread_bytes + pipes.input.borrow().len() as u64;
    }
    trial
}

struct Buffers {
    input: RefCell<Vec<u8>>,
    trial: RefCell<Trial>,
}

impl Pipes for Buffers {
    fn read(&self) -> Vec<u8> {
        self.input.take()
    }

    fn write(&self, is_error: bool, bytes: &[u8]) -> bool {
        let Trial { output, errors, .. } = &mut *self.trial.borrow_mut();
        let stream = if is_error { errors } else { output };
        stream.extend_from_slice(bytes);
        stream.len() <= MAX_OUTPUT_BYTES
    }
}
