//! A spill that the user brought from a real Hadoop.

use hadoop_io::codec::Codec;
use inspect::imported_spill::ImportedSpill;
use wasm_bindgen::prelude::*;

use crate::values::to_js;

#[wasm_bindgen]
pub struct SpillFile(ImportedSpill);

#[wasm_bindgen]
impl SpillFile {
    #[wasm_bindgen(constructor)]
    pub fn new(
        file: Vec<u8>,
        index: Option<Vec<u8>>,
        #[wasm_bindgen(unchecked_param_type = "Codec | \"none\"")] codec: &str,
        key: &str,
        value: &str,
    ) -> Self {
        let codec = match codec {
            "zlib" => Some(Codec::Zlib),
            "gzip" => Some(Codec::Gzip),
            "snappy" => Some(Codec::Snappy),
            "bzip2" => Some(Codec::Bzip2),
            _ => None,
        };
        Self(ImportedSpill::open(
            file,
            index.as_deref(),
            codec,
            [key, value],
        ))
    }

    #[wasm_bindgen(unchecked_return_type = "SpillReport")]
    pub fn report(&self, name: &str) -> JsValue {
        to_js(&self.0.report(name))
    }

    #[wasm_bindgen(unchecked_return_type = "Page")]
    pub fn page(&self, start: usize, end: usize) -> JsValue {
        to_js(&self.0.page(start..end))
    }
}
