//! The input of a reducer or a combiner. The engine's `ReduceInput` keeps the place in it, and
//! these natives fill Java's objects.

use java_vm::{Abrupt, Outcome, Ref, Value, Vm, natives};

use super::Native;
use crate::running_task::Move;
use crate::{HadoopEnv, Session};

/// For the new API.
pub const GROUPS: &[Native] = natives!(
    "shufflescope.Groups",
    ("boolean nextKey()", |env, this: &Ref| read(
        env,
        this,
        Move::NextKey
    )),
    ("private boolean nextRecord()", |env, this: &Ref| read(
        env,
        this,
        Move::NextRecord
    )),
    ("public boolean hasNext()", |env, _: &Ref| {
        let record = env.running.as_ref().and_then(|task| task.record());
        Ok(record.is_some_and(|record| record.has_next_value))
    }),
    ("public Object next()", |env, this: &Ref| next_value(
        env, this
    )),
);

/// For the old API, which counts and deserializes at other moments than it moves.
pub const OLD_GROUPS: &[Native] = natives!(
    "shufflescope.OldGroups",
    (
        "private static boolean advance(boolean skipped) throws java.io.IOException",
        |env, skipped: bool| {
            let vm = env.vm;
            env.session.note_progress();
            env.task()?
                .move_input(vm, Move::Uncounted { skipped }, &mut |_, _| Ok(()))
        }
    ),
    ("private static boolean groupContinues()", |env| {
        Ok(env
            .task()?
            .record()
            .is_some_and(|record| record.group_continues))
    }),
    (
        "private static void readKey(Object key)",
        |env, key: &Ref| {
            let session = env.session;
            let record = env.task()?.record();
            record.map_or(Ok(()), |record| session.deserialize(key, record.key))
        }
    ),
    (
        "private static void readValue(Object value)",
        |env, value: &Ref| {
            let session = env.session;
            let record = env.task()?.record();
            record.map_or(Ok(()), |record| session.deserialize(value, record.value))
        }
    ),
    ("private static void countGroup()", |env| {
        env.task()?.count_group();
        Ok(())
    }),
    ("private static void countRecord()", |env| {
        let vm = env.vm;
        env.task()?.count_record(vm)
    }),
);

fn next_value(env: &mut HadoopEnv, groups: &Ref) -> Outcome<Value> {
    let vm = env.vm;
    if !read(env, groups, Move::NextValue).map_err(|abrupt| unchecked(vm, abrupt))? {
        return Err(vm.throw(
            "java.util.NoSuchElementException",
            "iterate past last value",
        ));
    }
    Ok(groups.get(env.session.known().shuffle_slots.value))
}

fn read(env: &mut HadoopEnv, groups: &Ref, step: Move) -> Outcome<bool> {
    let (vm, session) = (env.vm, env.session);
    env.task()?.move_input(vm, step, &mut |key, value| {
        fill(session, groups, key, value)
    })
}

/// Fills the one key and the one value of a `Groups`, which are made when they are first needed.
fn fill(session: &'static Session, groups: &Ref, key: &[u8], value: &[u8]) -> Outcome<()> {
    session.note_progress();
    let slots = &session.known().shuffle_slots;
    if groups.object_field(slots.value).is_none() {
        let create = session.vm.method("shufflescope.Groups", "createObjects", 0);
        HadoopEnv::new(session)
            .java()
            .call(create, &[groups.clone().into()])?;
    }
    for (slot, bytes) in [(slots.key, key), (slots.value, value)] {
        if let Some(object) = groups.get(slot).object() {
            session.deserialize(object, bytes)?;
        }
    }
    Ok(())
}

/// An `Iterator` may not throw an `IOException`.
#[cold]
fn unchecked(vm: &Vm, abrupt: Abrupt) -> Abrupt {
    match abrupt {
        Abrupt::Throw(cause)
            if cause
                .class()
                .is_subclass_of(vm.class("java.io.IOException")) =>
        {
            vm.throw_caused(
                "java.lang.RuntimeException",
                "next value iterator failed",
                cause,
            )
        }
        other => other,
    }
}
