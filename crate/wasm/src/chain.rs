//! Hands the early jobs of a long chain to JavaScript, which notes what it needs and frees them.

use inspect::program::Release;
use wasm_bindgen::prelude::*;

use crate::Inspection;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Chain {
  /** Before a job starts, the oldest ones are released until the program's files and recordings take no more than this. */
  keptBytes: number;
  /** A job that is never released, by its number from 0. */
  spared?: number | undefined;
  /** Called in the middle of the run. It must free the inspection. What it throws goes through the engine, which is then of no more use. */
  release(job: number, inspection: Inspection): void;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Chain")]
    pub type Chain;

    #[wasm_bindgen(method, getter = keptBytes)]
    fn kept_bytes(this: &Chain) -> f64;

    #[wasm_bindgen(method, getter)]
    fn spared(this: &Chain) -> Option<usize>;

    #[wasm_bindgen(method)]
    fn release(this: &Chain, job: usize, inspection: Inspection);
}

impl From<Chain> for Release {
    fn from(chain: Chain) -> Self {
        Self {
            kept_bytes: chain.kept_bytes() as u64,
            spared: chain.spared(),
            receive: Box::new(move |job, inspector| chain.release(job, Inspection(inspector))),
        }
    }
}

/// Two runs of a job have the same fingerprint only if they read and wrote the same bytes.
#[wasm_bindgen(js_name = fingerprintOf)]
pub fn fingerprint_of(inspection: &Inspection) -> Result<u64, JsError> {
    Ok(inspection.0.fingerprint()?)
}
