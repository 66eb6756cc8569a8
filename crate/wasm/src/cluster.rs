//! The field `cluster` of a job file.

use inspect::Failure;
use picks::{PickError, parse_cluster};
use wasm_bindgen::prelude::*;

use crate::values::to_js;

/// Throws a `Failure` for an unknown field, or a value of the wrong type.
#[wasm_bindgen(js_name = checkClusterShape)]
pub fn check_cluster_shape(json: &str) -> Result<(), JsValue> {
    parse_cluster(json).map(drop).map_err(refusal)
}

/// Also throws for a value that is out of range, as a run would.
#[wasm_bindgen(js_name = checkCluster)]
pub fn check_cluster(json: &str) -> Result<(), JsValue> {
    let cluster = parse_cluster(json).map_err(refusal)?;
    cluster.check().map_err(|error| refusal(error.into()))
}

fn refusal(error: PickError) -> JsValue {
    to_js(&Failure::from(error))
}
