//! A finished run: one method for each thing that can be asked of it.

use std::io::BufRead;
use std::slice;

use hadoop_io::fs::File;
use inspect::Inspector;
use js_sys::{Map, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::values::{from_js, to_js};

#[wasm_bindgen]
pub struct Inspection(pub(crate) Inspector);

#[wasm_bindgen]
impl Inspection {
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.summary()?))
    }

    /// The most serious comes first. A failed job has advice too.
    #[wasm_bindgen(unchecked_return_type = "Advice[]")]
    pub fn advice(&self) -> JsValue {
        to_js(&advice::advise(&self.0))
    }

    #[wasm_bindgen(unchecked_return_type = "Flow")]
    pub fn flow(&self) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.flow()?))
    }

    #[wasm_bindgen(unchecked_return_type = "TaskDetail | null")]
    pub fn task(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TaskId")] id: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.task(from_js(&id)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Page")]
    pub fn page(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Listing")] listing: JsValue,
        start: usize,
        end: usize,
    ) -> Result<JsValue, JsValue> {
        let page = self.0.page(&from_js(&listing)?, start..end);
        Ok(to_js(&page.map_err(JsError::from)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Matches")]
    pub fn search(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Listing")] listing: JsValue,
        text: &str,
        from: usize,
    ) -> Result<JsValue, JsValue> {
        let matches = self.0.search(&from_js(&listing)?, text, from);
        Ok(to_js(&matches.map_err(JsError::from)?))
    }

    #[wasm_bindgen(js_name = rowsAt, unchecked_return_type = "Page")]
    pub fn rows_at(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Listing")] listing: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number[]")] rows: &[usize],
    ) -> Result<JsValue, JsValue> {
        let page = self.0.rows_at(&from_js(&listing)?, rows);
        Ok(to_js(&page.map_err(JsError::from)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Packing | null")]
    pub fn packing(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Listing")] listing: JsValue,
    ) -> Result<JsValue, JsValue> {
        let packing = self.0.packing(&from_js(&listing)?);
        Ok(to_js(&packing.map_err(JsError::from)?))
    }

    #[wasm_bindgen(js_name = bzip2Blocks, unchecked_return_type = "Bzip2Block[]")]
    pub fn bzip2_blocks(&self, file: &str) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.bzip2_blocks(file)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Moment | null")]
    pub fn moment(&mut self, step: u32) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.moment(step)?))
    }

    #[wasm_bindgen(unchecked_return_type = "RingState | null")]
    pub fn ring(&self, map: u32, step: Option<u32>) -> JsValue {
        to_js(&self.0.ring(map, step))
    }

    #[wasm_bindgen(unchecked_return_type = "Trail | null")]
    pub fn follow(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Followed | null")] followed: JsValue,
    ) -> Result<JsValue, JsValue> {
        let trail = self.0.follow(from_js(&followed)?);
        Ok(to_js(&trail.map_err(JsError::from)?))
    }

    #[wasm_bindgen(js_name = pairsOfLine, unchecked_return_type = "[StepId, Pair][]")]
    pub fn pairs_of_line(&self, line: u32) -> JsValue {
        to_js(&self.0.pairs_of_line(line))
    }

    #[wasm_bindgen(js_name = nextPhase)]
    pub fn next_phase(&self, step: u32) -> u32 {
        self.0.next_phase(step)
    }

    #[wasm_bindgen(js_name = firstStep)]
    pub fn first_step(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TaskId")] task: JsValue,
    ) -> Result<Option<u32>, JsValue> {
        Ok(self.0.first_step(from_js(&task)?))
    }

    #[wasm_bindgen(js_name = whyPartition, unchecked_return_type = "PartitionReason | null")]
    pub fn why_partition(&self, step: u32) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.why_partition(step)?))
    }

    #[wasm_bindgen(unchecked_return_type = "OutputDigests")]
    pub fn digests(&self, keep: usize) -> JsValue {
        to_js(&self.0.digests(keep))
    }

    /// The committed files, by name.
    #[wasm_bindgen(unchecked_return_type = "Map<string, Uint8Array>")]
    pub fn outputs(&self) -> Map {
        copy_out(&self.0.run.outputs)
    }

    #[wasm_bindgen(js_name = takeTrace, unchecked_return_type = "Map<string, Uint8Array>")]
    pub fn take_trace(&mut self) -> Result<Map, JsError> {
        Ok(copy_out(&self.0.take_trace()?))
    }
}

fn copy_out(files: &[(String, File)]) -> Map {
    let map = Map::new();
    for (name, file) in files {
        map.set(&name.into(), &concatenate(slice::from_ref(file)));
    }
    map
}

/// Copies a piece at a time, so that the engine's memory never holds a file twice.
pub fn concatenate(files: &[File]) -> Uint8Array {
    let length: u64 = files.iter().map(File::len).sum();
    let bytes = Uint8Array::new_with_length(length as u32);
    let mut offset = 0;
    for file in files {
        let mut reader = file.reader(0..file.len());
        while let Ok(piece @ [_, ..]) = reader.fill_buf() {
            let count = piece.len();
            let end = offset + count as u32;
            bytes.subarray(offset, end).copy_from(piece);
            reader.consume(count);
            offset = end;
        }
    }
    bytes
}
