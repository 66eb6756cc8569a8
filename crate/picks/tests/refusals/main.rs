//! Each way that a job file, a pick or a line can be refused.

mod job_files;
mod lines;
mod misfits;

use serde_json::{Value, json};
use shufflescope_picks::FieldType;

/// Words with two reducers, except for these fields.
fn job(fields: Value) -> String {
    let mut job = json!({
        "version": 1, "inputs": ["in"], "output": "out",
        "conf": { "mapreduce.job.reduces": 2 }, "mapper": { "kind": "words" },
    });
    job.as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    job.to_string()
}

/// A mapper of consecutive columns.
fn columns(key: &[FieldType], value: &[FieldType]) -> Value {
    let types = key.iter().chain(value).enumerate();
    let fields: Vec<_> = types
        .map(|(column, kind)| json!({ "column": column, "type": kind }))
        .collect();
    json!({ "kind": "fields", "separator": ",", "key": fields[..key.len()], "value": fields[key.len()..] })
}
