//! The module around one function.

use wasm_encoder::{
    CodeSection, ExportKind, ExportSection, Function, FunctionSection, ImportSection, MemoryType,
    Module, NameMap, NameSection, RefType, TableType, TypeSection, ValType,
};

/// The name is for profilers.
pub fn of_function(name: &str, locals: impl Iterator<Item = ValType>, body: &[u8]) -> Vec<u8> {
    let mut types = TypeSection::new();
    types.ty().function([ValType::I32; 3], [ValType::I64]);

    let memory = MemoryType {
        minimum: 0,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    };
    let table = TableType {
        element_type: RefType::FUNCREF,
        table64: false,
        minimum: 0,
        maximum: None,
        shared: false,
    };
    let mut imports = ImportSection::new();
    imports.import("engine", "memory", memory);
    imports.import("engine", "functions", table);

    let mut function = Function::new_with_locals_types(locals);
    function.raw(body.iter().copied());
    let mut function_names = NameMap::new();
    function_names.append(0, name);
    let mut names = NameSection::new();
    names.functions(&function_names);

    let mut module = Module::new();
    module
        .section(&types)
        .section(&imports)
        .section(FunctionSection::new().function(0))
        .section(ExportSection::new().export("run", ExportKind::Func, 0))
        .section(CodeSection::new().function(&function))
        .section(&names);
    module.finish()
}
