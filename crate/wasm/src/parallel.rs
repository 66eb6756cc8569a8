//! A job of picks whose maps may run on several threads.
//!
//! One thread has the [`TaskScheduler`], and each other thread has a [`MapWorker`]. JavaScript
//! carries specs and attempts between them, and decides only which free thread gets the next specs.

use std::iter;
use std::rc::Rc;

use hadoop_io::fs::{FileSystem, Storage};
use inspect::Watch;
use inspect::parallel::{self, RunningJob};
use js_sys::{Function, Uint8Array};
use runner::TaskSpec;
use wasm_bindgen::prelude::*;

use crate::inspection::concatenate;
use crate::progress::{OnProgress, listener};
use crate::values::{from_js, to_js, to_message};
use crate::{Inspection, Job, Workspace};

/// With less input than this, starting a thread takes longer than it saves.
const PARALLEL_INPUT_BYTES: u64 = 8 << 20;
/// The rings of all the threads may take this share of the machine's memory.
const RINGS_MEMORY_SHARE: f64 = 1.0 / 8.0;
/// Maps are handed out in at most this many batches, so thousands of them need few messages.
const MAX_BATCHES: usize = 100;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** It can be posted to another thread. Only a `TaskScheduler` can read it. */
export interface PackedAttempt {
  description: unknown;
  files: Uint8Array<ArrayBuffer>;
}"#;

/// Where a job reads its input.
#[wasm_bindgen]
pub struct Input(pub(crate) Rc<dyn FileSystem>);

#[wasm_bindgen]
impl Input {
    #[wasm_bindgen(js_name = inWorkspace)]
    pub fn in_workspace(workspace: &Workspace) -> Self {
        Self(workspace.snapshot())
    }
}

#[wasm_bindgen]
pub struct TaskScheduler {
    job: RunningJob,
    watch: Watch,
}

#[wasm_bindgen]
impl TaskScheduler {
    /// Checks the job and cuts its input, but runs no task yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        job: &Job,
        input: Input,
        #[wasm_bindgen(unchecked_param_type = "Watch")] watch: JsValue,
    ) -> Result<Self, JsValue> {
        let watch: Watch = from_js(&watch)?;
        let job = RunningJob::submit(job.0.clone(), input.0, watch.clone());
        let job = job.map_err(|failure| to_js(&failure))?;
        Ok(Self { job, watch })
    }

    /// How many maps may run at the same time on such a machine. With 1, call only `finish`.
    pub fn threads(&self, cores: u32, memory_bytes: f64) -> u32 {
        let plan = self.job.plan();
        let is_small = plan.input_bytes.iter().sum::<u64>() < PARALLEL_INPUT_BYTES;
        // Unlike a recording of all records, one of rings or of a key goes on to the end.
        let records_every_map = self.watch != Watch::Records && self.job.is_watched();
        if is_small || records_every_map {
            return 1;
        }
        let rings = memory_bytes * RINGS_MEMORY_SHARE / plan.settings.ring.capacity as f64;
        let wanted = plan.settings.map_threads.unwrap_or(cores);
        wanted.min(cores).min(plan.maps()).min(rings as u32).max(1)
    }

    /// While this is true, maps run on this thread, in order.
    #[wasm_bindgen(js_name = isRecording)]
    pub fn is_recording(&self) -> bool {
        self.job.is_watched()
    }

    /// Runs the next map if it must run on this thread, and returns whether it did. The listener
    /// may call `nextMaps`.
    #[wasm_bindgen(js_name = runRecordedMap)]
    pub fn run_recorded_map(&self, progress: Option<OnProgress>) -> bool {
        if !self.is_recording() {
            return false;
        }
        let Some(spec) = self.job.next_map() else {
            return false;
        };
        self.job.run_here(&spec, &listener(progress));
        true
    }

    /// The maps that another thread should run next, in order. There may be none.
    #[wasm_bindgen(js_name = nextMaps, unchecked_return_type = "TaskSpec[]")]
    pub fn next_maps(&self) -> JsValue {
        let batch_size = if self.is_recording() {
            0
        } else {
            self.job.plan().splits.len().div_ceil(MAX_BATCHES)
        };
        let specs = iter::from_fn(|| self.job.next_map()).take(batch_size);
        to_js(&specs.collect::<Vec<TaskSpec>>())
    }

    /// Notes how many bytes a map on another thread has read.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn advance(&self, map: u32, bytes: f64) -> JsValue {
        to_js(&self.job.advance(map, bytes as u64))
    }

    /// Takes in an attempt from another thread. Its files stay in JavaScript's memory.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn complete(&self, attempt: PackedAttempt) -> Result<JsValue, JsValue> {
        let files = Rc::new(ArrayStorage(attempt.files()));
        let progress = self.job.complete(from_js(&attempt.description())?, files);
        Ok(to_js(&progress.map_err(JsError::from)?))
    }

    /// Once this is true, any map that still runs on another thread is not needed.
    #[wasm_bindgen(js_name = hasAllMaps)]
    pub fn has_all_maps(&self) -> bool {
        self.job.has_all_maps()
    }

    /// Runs on this thread every task that has not been handed out.
    pub fn finish(self, progress: Option<OnProgress>) -> Inspection {
        Inspection(self.job.finish(&listener(progress)))
    }
}

/// Runs maps for a `TaskScheduler` on another thread. It must be given the same job and input.
#[wasm_bindgen]
pub struct MapWorker(parallel::MapWorker);

#[wasm_bindgen]
impl MapWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(job: &Job, input: Input) -> Result<Self, JsValue> {
        parallel::MapWorker::new(&job.0, input.0)
            .map(Self)
            .map_err(|failure| to_js(&failure))
    }

    /// `on_read` is told now and then how many bytes the map has read.
    pub fn run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TaskSpec")] spec: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(bytes: number) => void")] on_read: &Function,
    ) -> Result<PackedAttempt, JsValue> {
        let report = |bytes: u64| {
            hadoop_io::fs::keep_headroom();
            // A report that is lost does no harm.
            _ = on_read.call1(&JsValue::NULL, &JsValue::from(bytes as f64));
        };
        let (description, files) = self.0.run(&from_js(&spec)?, &report);
        let attempt: PackedAttempt = js_sys::Object::new().unchecked_into();
        attempt.set_description(&to_message(&description));
        attempt.set_files(&concatenate(&files));
        Ok(attempt)
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PackedAttempt")]
    pub type PackedAttempt;

    #[wasm_bindgen(method, getter)]
    fn description(this: &PackedAttempt) -> JsValue;

    #[wasm_bindgen(method, setter)]
    fn set_description(this: &PackedAttempt, description: &JsValue);

    #[wasm_bindgen(method, getter)]
    fn files(this: &PackedAttempt) -> Uint8Array;

    #[wasm_bindgen(method, setter)]
    fn set_files(this: &PackedAttempt, files: &Uint8Array);
}

struct ArrayStorage(Uint8Array);

impl Storage for ArrayStorage {
    fn read(&self, offset: u64, buffer: &mut [u8]) {
        let start = offset as u32;
        let end = start + buffer.len() as u32;
        self.0.subarray(start, end).copy_to(buffer);
    }
}
