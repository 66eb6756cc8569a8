//! Completion in the Java editor. What an answer builds is never freed, so its worker should be
//! replaced once [`memory_bytes`] is large.

use java_compiler::Source;
use js_sys::{ArrayBuffer, WebAssembly};
use wasm_bindgen::prelude::*;

use crate::values::{from_js, to_js};

/// `file` is an index into the sources, and `offset` is in UTF-16 units.
#[wasm_bindgen(js_name = completeJava, unchecked_return_type = "Suggestion[]")]
pub fn complete_java(
    #[wasm_bindgen(unchecked_param_type = "Source[]")] sources: JsValue,
    file: usize,
    offset: usize,
) -> Result<JsValue, JsValue> {
    let sources: Vec<Source> = from_js(&sources)?;
    let found = java_compiler::complete(&sources, file, offset, java_hadoop::LIBRARY);
    Ok(to_js(&found))
}

/// The size of this engine's memory, which never shrinks.
#[wasm_bindgen(js_name = memoryBytes)]
pub fn memory_bytes() -> u32 {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory
        .buffer()
        .unchecked_into::<ArrayBuffer>()
        .byte_length()
}
