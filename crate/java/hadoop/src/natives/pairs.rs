//! Pairs on their way into the shuffle. Every pair of a job passes through here.

use java_vm::{Outcome, Ref, Value, natives};
use shuffle::ring::DESCRIPTOR_BYTES;

use super::Native;
use super::tasks::WRITE_STEPS;
use crate::HadoopEnv;

pub const SHUFFLED_OUTPUT: &[Native] = natives!(
    "shufflescope.ShuffledOutput",
    (
        "public void write(Object key, Object value) throws java.io.IOException",
        |env, this: &Ref, key: &Value, value: &Value| collect(env, this, key, value, 0)
    ),
    (
        "final void collect(Object key, Object value, int partition) throws java.io.IOException",
        |env, this: &Ref, key: &Value, value: &Value, partition: i32| {
            collect(env, this, key, value, partition as u32)
        }
    ),
);

/// Java has checked that the partition is legal.
fn collect(
    env: &mut HadoopEnv,
    output: &Ref,
    key: &Value,
    value: &Value,
    partition: u32,
) -> Outcome<()> {
    let (vm, session) = (env.vm, env.session);
    let slots = &session.known().shuffle_slots;
    let has_class_in = |object: &Ref, slot: usize| {
        let class = output.object_field(slot);
        class.is_some_and(|class| vm.is_mirror(&class, object.class()))
    };
    let pair = match (key.object(), value.object()) {
        (Some(key), Some(value))
            if has_class_in(key, slots.key_class) && has_class_in(value, slots.value_class) =>
        {
            (key, value)
        }
        _ => {
            let refuse = vm.method("shufflescope.ShuffledOutput", "checkClasses", 2);
            let arguments = [output.clone().into(), key.clone(), value.clone()];
            return env.java().call_virtual(refuse, &arguments).map(drop);
        }
    };
    session.with_serialized(env, pair, |env, [key, value]| {
        vm.charge(WRITE_STEPS);
        session.note_written(key.bytes().len() + value.bytes().len() + DESCRIPTOR_BYTES)?;
        env.task()?.collect(vm, key, value, partition)
    })
}
