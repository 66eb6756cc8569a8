//! The model cluster's settings.

use hadoop_io::conf::properties;
use inspect::Failure;
use wasm_bindgen::prelude::*;

use crate::values::to_js;

/// Reads the field `cluster` of a job file, and fills in its defaults.
#[wasm_bindgen(js_name = parseCluster, unchecked_return_type = "Cluster")]
pub fn parse_cluster(json: &str) -> Result<JsValue, JsValue> {
    let cluster = picks::parse_cluster(json).map_err(|error| to_js(&Failure::from(error)))?;
    Ok(to_js(&cluster))
}

/// The properties that only the cluster reads.
#[wasm_bindgen(js_name = clusterProperties, unchecked_return_type = "Property[]")]
pub fn cluster_properties() -> JsValue {
    to_js(&properties::ON_CLUSTER)
}
