//! A job of picks.

use hadoop_io::conf::properties;
use inspect::Failure;
use inspect::parallel::RunningJob;
use picks::JobFile;
use wasm_bindgen::prelude::*;

use crate::progress::{OnProgress, listener};
use crate::values::{from_js, to_js};
use crate::{Inspection, Workspace};

/// The properties that the engine reads.
#[wasm_bindgen(js_name = supportedProperties, unchecked_return_type = "Property[]")]
pub fn supported_properties() -> JsValue {
    to_js(&properties::SUPPORTED)
}

/// The first cells of a line, as the `fields` mapper cuts it. There are none if it cannot.
#[wasm_bindgen(js_name = cellsOf, unchecked_return_type = "string[]")]
pub fn cells_of(separator: Option<String>, line: &str, count: usize) -> JsValue {
    to_js(&picks::cells_of(separator.as_deref(), line, count).unwrap_or_default())
}

/// A job file, parsed.
#[wasm_bindgen]
pub struct Job(pub(crate) JobFile);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<Self, JsValue> {
        JobFile::parse(json)
            .map(Self)
            .map_err(|error| to_js(&Failure::from(error)))
    }

    /// Sets a Hadoop property, over any setting in the file.
    pub fn set(&mut self, name: &str, value: &str) {
        self.0.set(name, value);
    }

    #[wasm_bindgen(js_name = setOutput)]
    pub fn set_output(&mut self, folder: String) {
        self.0.output = folder;
    }

    /// The job file, with every default written out.
    #[wasm_bindgen(unchecked_return_type = "JobFile")]
    pub fn file(&self) -> JsValue {
        to_js(&self.0)
    }

    #[wasm_bindgen(js_name = mapperSchema, unchecked_return_type = "PairSchema")]
    pub fn mapper_schema(&self) -> JsValue {
        to_js(&self.0.mapper_schema())
    }

    /// Runs every task on this thread.
    pub fn run(
        &self,
        workspace: &Workspace,
        #[wasm_bindgen(unchecked_param_type = "Watch")] watch: JsValue,
        progress: Option<OnProgress>,
    ) -> Result<Inspection, JsValue> {
        let job = RunningJob::submit(self.0.clone(), workspace.snapshot(), from_js(&watch)?);
        let job = job.map_err(|failure| to_js(&failure))?;
        Ok(Inspection(job.finish(&listener(progress))))
    }
}
