//! Loads the wasm that the Java VM generates for a program's hot methods.

use std::cell::Cell;

use java_vm::Compiler;
use js_sys::WebAssembly::{Instance, Module, Table};
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

thread_local!(static THRESHOLD: Cell<u32> = const { Cell::new(Compiler::THRESHOLD) });

/// For tests, which run the same programs with nothing compiled and with everything compiled.
#[wasm_bindgen(js_name = compileJavaAfter)]
pub fn compile_java_after(calls: u32) {
    THRESHOLD.set(calls);
}

pub fn compiler() -> Compiler {
    Compiler {
        // The method stays in the interpreter, so the program is only slower.
        load: |module| load(module).inspect_err(web_sys::console::error_1).ok(),
        threshold: THRESHOLD.get(),
    }
}

fn load(module: &[u8]) -> Result<usize, JsValue> {
    let functions: Table = wasm_bindgen::function_table().unchecked_into();
    let (engine, imports) = (Object::new(), Object::new());
    Reflect::set(&engine, &"memory".into(), &wasm_bindgen::memory())?;
    Reflect::set(&engine, &"functions".into(), &functions)?;
    Reflect::set(&imports, &"engine".into(), &engine)?;

    let instance = Instance::new(&Module::new(&Uint8Array::from(module))?, &imports)?;
    let run = Reflect::get(&instance.exports(), &"run".into())?;
    let position = functions.grow(1)?;
    functions.set(position, run.unchecked_ref())?;
    Ok(position as usize)
}
