//! Sizes on paper.

use estimate::PaperJob;
use wasm_bindgen::prelude::*;

use crate::values::{from_js, to_js};

/// A mistake in what was typed is an answer too, so it is returned and not thrown.
#[wasm_bindgen(js_name = estimateSizes, unchecked_return_type = "PaperEstimate | PaperError")]
pub fn estimate_sizes(
    #[wasm_bindgen(unchecked_param_type = "PaperJob")] job: JsValue,
) -> Result<JsValue, JsValue> {
    let job: PaperJob = from_js(&job)?;
    Ok(match estimate::estimate(&job) {
        Ok(estimate) => to_js(&estimate),
        Err(error) => to_js(&error),
    })
}
