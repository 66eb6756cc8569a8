//! Submitting a job.

use std::collections::BTreeMap;
use std::rc::Rc;

use java_vm::{Abrupt, Array, Ref, Value, natives};
use shuffle::split::{Chunk, Split};
use shuffle::task::Counter;

use super::Native;
use crate::ending::{Halt, Limit, MAX_JOBS};
use crate::job::Submission;
use crate::{HadoopEnv, Parts, SubmittedJob};

pub const ENGINE: &[Native] = natives!(
    "shufflescope.Engine",
    (
        "static void openJob(Object job, String name, String output, Object classes, \
         String[] properties)",
        |env, object: &Value, name: String, output: Option<String>, classes: &Ref, set: &Ref| {
            let session = env.session;
            if session.jobs.borrow().len() == MAX_JOBS && env.vm.is_guarded() {
                return Err(Halt::Limit(Limit::Jobs).raise(env.vm));
            }
            let output_folder = output.map(|folder| session.workspace.resolve(&folder));
            let chosen = Parts::of(classes);
            let properties = pairs(set);
            let job = SubmittedJob {
                name,
                chosen,
                properties,
                output_folder,
                failure: None,
                started: None,
            };
            Submission::open(session, object.clone(), job);
            Ok(())
        }
    ),
    ("static Error stopAtJobControl()", |env| {
        Err::<(), _>(Halt::JobControlHangs.raise(env.vm))
    }),
    ("static void addSplit()", |env| {
        job(env).splits.borrow_mut().push(Split::from(Vec::new()));
        Ok(())
    }),
    (
        "static void addChunk(String path, long start, long length)",
        |env, path: String, start: i64, length: i64| {
            let file = env.session.workspace.resolve(&path).into();
            let chunk = Chunk {
                file,
                start: start.max(0) as u64,
                length: length.max(0) as u64,
            };
            if let Some(split) = job(env).splits.borrow_mut().last_mut() {
                split.chunks.push(chunk);
            }
            Ok(())
        }
    ),
    (
        "static void setHosts(int[] nodes)",
        |env, nodes: &Array<i32>| {
            if let Some(split) = job(env).splits.borrow_mut().last_mut() {
                split.hosts = Some(nodes.borrow().iter().map(|&node| node as u32).collect());
            }
            Ok(())
        }
    ),
    (
        "static boolean runTasks(Object classes, String[] properties, Object conf)",
        |env, classes: &Ref, set: &Ref, conf: &Value| {
            job(env).run(Parts::of(classes), &pairs(set), conf.clone())
        }
    ),
    // Maps come first.
    ("static boolean hasSucceeded(int task)", |env, task: i32| {
        Ok(job(env).update(|job| {
            job.started
                .as_ref()
                .and_then(|job| job.run.tasks().nth(task as usize))
                .is_some_and(|task| task.succeeded)
        }))
    }),
    (
        "static void failJob(Throwable thrown)",
        |env, thrown: &Ref| {
            job(env).fail_outside_tasks(Abrupt::Throw(thrown.clone()));
            Ok(())
        }
    ),
    (
        "static void addCounter(String group, String name, long value)",
        |env, group: String, name: String, value: i64| {
            job(env).update(|job| {
                if let Some(started) = &mut job.started {
                    started.counters.push((group, name, value));
                }
            });
            Ok(())
        }
    ),
    // The framework's counters, in the engine's order.
    ("static long[] closeJob()", |env| {
        let counters = job(env).close()?;
        let values = Counter::reported(1)
            .iter()
            .map(|&(counter, _)| Value::Long(counters.get(counter) as i64));
        Ok(env.vm.array("long", values))
    }),
);

fn job(env: &HadoopEnv) -> Rc<Submission> {
    env.session.submission().expect("LocalJob has opened a job")
}

/// Reads names and values in turn, and sorts them by name. Of two with one name, the later wins.
pub(super) fn pairs(array: &Ref) -> Vec<(String, String)> {
    let text = |value: Value| String::from_utf16_lossy(value.text().unwrap_or_default());
    let mut texts = array.elements().map(text);
    let by_name: BTreeMap<_, _> = std::iter::from_fn(|| texts.next().zip(texts.next())).collect();
    by_name.into_iter().collect()
}
