//! `Pattern` and `Matcher`, on `jdk`'s backtracker.

use jdk::regex::PatternError;
use jdk::regex::backtrack::{Groups, Program, Search};

use super::string::split;
use crate::machine::{
    Abrupt, Array, Env, FromValue, Halt, IntoValue, Limit, Native, Outcome, Ref, Value, Vm,
};
use crate::natives;
use crate::unicode;

/// Roughly the most that a character of a pattern can compile to.
const BYTES_PER_UNIT: usize = 2048;
const USUAL_BYTES_PER_UNIT: usize = 128;
/// What a slice of a search counts for.
const STEPS_PER_SLICE: u32 = 1 << 12;
/// No ordinary search takes this many slices.
const LONG_SEARCH_SLICES: u64 = 100;

pub const PATTERN: &[Native] = natives!(
    "java.util.regex.Pattern",
    (
        "private static Object translate(String pattern, int flags)",
        |env, pattern: &[u16], flags: i32| translate(env, pattern, flags)
    ),
    (
        "private static int groupCount(Object program)",
        |_, program: &Program| Ok(program.group_count() as i32)
    ),
    // -1 if there is none.
    (
        "static int groupNamed(Object program, String name)",
        |_, program: &Program, name: String| {
            Ok(program.group_named(&name).map_or(-1, |group| group as i32))
        }
    ),
    (
        "private static String[] split(Object program, String text, int limit)",
        |env, program: &Program, string: &Ref, limit: i32| {
            let mut search = Search::of(string.text().unwrap_or_default(), 0);
            split(env.vm, string, limit, |from| {
                let found = run(env.vm, program, Search { from, ..search })?
                    .and_then(|groups| groups[0].clone());
                if let Some(found) = &found {
                    search.previous_end = found.end;
                }
                Ok(found)
            })
        }
    ),
);

pub const MATCHER: &[Native] = natives!(
    "java.util.regex.Matcher",
    // Leaves each group's start and end in `groups`, or -1.
    (
        "private static boolean search(Object program, String text, int[] groups, \
         int regionStart, int regionEnd, int from, int lastEnd, \
         boolean mustStartThere, boolean mustReachEnd)",
        |env,
         program: &Program,
         text: &[u16],
         bounds: &Array<i32>,
         start: i32,
         end: i32,
         from: i32,
         last_end: i32,
         must_start_at_from: bool,
         must_reach_end: bool| {
            let region = text.get(start as usize..end as usize).unwrap_or_default();
            let [from, previous_end] =
                [from, last_end].map(|index| index.wrapping_sub(start) as usize);
            let search = Search {
                previous_end,
                must_start_at_from,
                must_reach_end,
                ..Search::of(region, from)
            };
            let groups = run(env.vm, program, search)?;
            for (pair, group) in bounds
                .borrow_mut()
                .as_chunks_mut()
                .0
                .iter_mut()
                .zip(groups.iter().flatten())
            {
                *pair = group.as_ref().map_or([-1; 2], |group| {
                    [start + group.start as i32, start + group.end as i32]
                });
            }
            Ok(groups.is_some())
        }
    ),
);

impl<'a> FromValue<'a> for &'a Program {
    fn from_value(value: &'a Value, vm: &Vm) -> Outcome<Self> {
        value
            .object()
            .and_then(|program| program.opaque())
            .ok_or_else(|| vm.null_pointer())
    }
}

fn translate(env: &mut Env, pattern: &[u16], flags: i32) -> Outcome<Value> {
    let vm = env.vm;
    vm.reserve(pattern.len().saturating_mul(BYTES_PER_UNIT))?;
    // A `str` cannot hold half of a pair, but an escape can name it.
    let spell =
        |code| char::from_u32(code).map_or_else(|| format!("\\x{{{code:X}}}"), String::from);
    match Program::compile(
        &unicode::code_points(pattern).map(spell).collect::<String>(),
        flags as u32,
    ) {
        Ok(program) => Ok(vm
            .opaque(program, pattern.len() * USUAL_BYTES_PER_UNIT)
            .into()),
        Err(PatternError::Unsupported { construct }) => Err(vm.unsupported(construct)),
        Err(PatternError::Syntax { in_jdk, .. }) => env.call(
            vm.method("java.util.regex.Pattern", "reject", 3),
            &[
                in_jdk.description.into_value(vm),
                pattern.into_value(vm),
                Value::Int(in_jdk.index),
            ],
        ),
    }
}

/// A search passes checkpoints like any other loop, so only the program's limits can stop it.
fn run(vm: &Vm, program: &Program, search: Search) -> Outcome<Option<Groups>> {
    let mut slices = 0_u64;
    let mut stop = None;
    let found = program.search_while(search, &mut || {
        slices += 1;
        vm.charge(STEPS_PER_SLICE);
        stop = vm.step().err();
        stop.is_none()
    });
    found.map_err(|_| match stop {
        Some(Abrupt::Halt(halt))
            if matches!(halt.0, Halt::Limit(Limit::Idle)) && slices > LONG_SEARCH_SLICES =>
        {
            vm.halt(Halt::Limit(Limit::Searching))
        }
        Some(stop) => stop,
        None => vm.halt(Halt::Limit(Limit::Backtracking)),
    })
}
