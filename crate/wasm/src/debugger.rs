//! Steps through a Java program. Each question runs it again, and what a run builds is never freed,
//! so a worker that has answered many should be replaced.

use inspect::debugger::Debugger;
use wasm_bindgen::prelude::*;

use crate::Workspace;
use crate::java::{HostConsole, Terminal, prepare};
use crate::values::{from_js, to_js};

#[wasm_bindgen]
pub struct JavaDebugger(Debugger);

#[wasm_bindgen]
impl JavaDebugger {
    /// The arguments are those of the first run.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Source[]")] sources: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Launch")] launch: JsValue,
        workspace: &Workspace,
        #[wasm_bindgen(unchecked_param_type = "Watch")] watch: JsValue,
    ) -> Result<Self, JsValue> {
        let (_, program, launch) = prepare(&sources, &launch)?;
        Ok(Self(Debugger {
            program,
            launch,
            files: workspace.snapshot(),
            watch: from_js(&watch)?,
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Place | null")]
    pub fn find(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Seek")] seek: JsValue,
        terminal: Terminal,
    ) -> Result<JsValue, JsValue> {
        let console = Box::new(HostConsole::new(terminal));
        Ok(to_js(&self.0.find(from_js(&seek)?, console)))
    }

    #[wasm_bindgen(unchecked_return_type = "CallTrace | null")]
    pub fn record(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Place")] place: JsValue,
        terminal: Terminal,
    ) -> Result<JsValue, JsValue> {
        let console = Box::new(HostConsole::new(terminal));
        Ok(to_js(&self.0.record(from_js(&place)?, console)))
    }
}
