//! What a running task asks of the engine.

use java_compiler::model::{Class, Method};
use java_vm::{Array, Outcome, Ref, Value, natives};
use runner::Lifecycle;
use shuffle::task::{Counter, Event, Task};

use super::{Native, range};
use crate::thrown::io_exception;
use crate::writables::OutputObject;
use crate::{HadoopEnv, Sample, Session, Share};

/// How many steps of the budget it costs to write a pair.
pub const WRITE_STEPS: u32 = 40;

pub const ENGINE: &[Native] = natives!(
    "shufflescope.Engine",
    (
        "static void sortBy(Object comparator, Class<?> key)",
        |env, comparator: &Ref, key: &Class| {
            let session = env.session;
            Ok(session
                .submission()
                .map(|job| job.sort.choose(comparator, session.known().type_of(key))))
        }
    ),
    (
        "static void groupBy(Object comparator, Class<?> key)",
        |env, comparator: &Ref, key: &Class| {
            let session = env.session;
            Ok(session.submission().map(|job| {
                job.grouping
                    .choose(comparator, session.known().type_of(key))
            }))
        }
    ),
    // One split in so many gets a map. That is every one, unless the run is on a sample.
    ("static int splitStride(int splits)", |env, splits: i32| {
        let is_sampled = env.session.launch.sample.is_some();
        Ok(if is_sampled {
            Sample::stride(splits as usize) as i32
        } else {
            1
        })
    }),
    // Of the running map. Null unless the run is on a sample.
    ("static int[] share()", |env| {
        let session = env.session;
        let map = env.task()?.task().id.number();
        let sampled = session.launch.sample.as_ref().zip(session.submission());
        let share = sampled.map(|(sample, job)| sample.share(job.number, map as usize));
        Ok(share.map(|Share { kept, period, read }| {
            env.vm.ints([kept, period, read].map(|count| count as i32))
        }))
    }),
    // Takes what a record reader returned, and returns the same.
    (
        "static boolean countInput(boolean found)",
        |env, found: bool| {
            count_input(env, found)?;
            Ok(found)
        }
    ),
    (
        "static void noteOutput(Object key, Object value)",
        |env, key: &Value, value: &Value| {
            let session = env.session;
            env.vm.charge(WRITE_STEPS);
            note_output(session, env.task()?.task(), key, value);
            Ok(())
        }
    ),
    (
        "static void noteSideOutput(Object key, Object value)",
        |env, key: &Value, value: &Value| {
            if let Some(running) = env.running.as_ref().filter(|running| !running.collects()) {
                running.task().log_mut().side_records += 1;
                note_output(env.session, running.task(), key, value);
            }
            Ok(())
        }
    ),
    ("static long taskCounter(int index)", |env, index: i32| {
        Ok(env.task()?.task().counters.get(counter(index)) as i64)
    }),
    ("static void countOne(int index)", |env, index: i32| {
        env.task()?.task().counters.add(counter(index), 1);
        Ok(())
    }),
    // By the constructor that CombineFileRecordReader asks for. Null if there is none.
    (
        "static Object chunkReader(Class<?> type, Object split, Object context, Integer index)",
        |env, class: &Class, split: &Value, context: &Value, index: &Value| {
            let takes_chunk = |constructor: &&'static Method| {
                let parameters = constructor
                    .parameter_classes()
                    .into_iter()
                    .map(Class::simple_name);
                parameters.eq(["CombineFileSplit", "TaskAttemptContext", "Integer"])
            };
            let constructor = class
                .declared("<init>")
                .find(takes_chunk)
                .filter(|_| !class.has_hidden_fields());
            constructor
                .map(|it| {
                    env.java()
                        .construct(it, &[split.clone(), context.clone(), index.clone()])
                })
                .transpose()
        }
    ),
    (
        "static boolean overridesRun(Object mapper)",
        |env, mapper: &Ref| {
            let run = env
                .vm
                .method("org.apache.hadoop.mapreduce.Mapper", "run", 1);
            Ok(mapper.class().implementation(run) != run)
        }
    ),
);

pub const RECORDING: &[Native] = natives!(
    "shufflescope.Recording",
    (
        "public void write(int b)",
        |env, _: &Ref, byte: i32| record(env, &[byte as u8])
    ),
    (
        "public void writeShort(int value)",
        |env, _: &Ref, value: i32| record(env, &(value as u16).to_be_bytes())
    ),
    (
        "public void writeInt(int value)",
        |env, _: &Ref, value: i32| record(env, &value.to_be_bytes())
    ),
    (
        "public void writeLong(long value)",
        |env, _: &Ref, value: i64| record(env, &value.to_be_bytes())
    ),
    (
        "public void write(byte[] bytes, int offset, int length)",
        |env, _: &Ref, bytes: &Array<u8>, offset: i32, length: i32| {
            let bytes = bytes.borrow();
            record(env, &bytes[range(env.vm, offset, length, bytes.len())?])
        }
    ),
);

/// By its place in Hadoop's report.
fn counter(index: i32) -> Counter {
    Counter::reported(1)[index as usize].0
}

fn count_input(env: &mut HadoopEnv, found: bool) -> Outcome<()> {
    let (vm, session) = (env.vm, env.session);
    let running = env.task()?;
    let Some(job) = session.submission() else {
        return Ok(());
    };
    if !found {
        job.reading.end();
        running.note_lifecycle(Lifecycle::InputEnded);
        return Ok(());
    }
    session.note_progress();
    job.reading
        .count_record(running.task())
        .map_err(|error| io_exception(vm, &error))
}

/// Tells any observer of a pair that goes to an output format.
fn note_output(session: &'static Session, task: &Task, key: &Value, value: &Value) {
    if task.is_observed() {
        let [key, value] = [key, value].map(|value| OutputObject {
            session,
            value: value.clone(),
        });
        task.notify(|| Event::Output {
            key: &key,
            value: &value,
        });
    }
}

#[inline]
fn record(env: &HadoopEnv, bytes: &[u8]) -> Outcome<()> {
    let mut recording = env.session.recorder.current.borrow_mut();
    env.vm.reserve(recording.bytes().len() + bytes.len())?;
    recording.push(bytes);
    Ok(())
}
