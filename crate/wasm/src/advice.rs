//! Advice on a finished run.

use wasm_bindgen::prelude::*;

use crate::Inspection;
use crate::json::to_js;

#[wasm_bindgen]
impl Inspection {
    /// Most serious first, whether or not the job succeeded.
    #[wasm_bindgen(unchecked_return_type = "Advice[]")]
    pub fn advice(&self) -> JsValue {
        to_js(&advice::advise(&self.0))
    }
}
