//! The `main` methods that a `ProgramDriver` chooses among.

use java_compiler::Program;
use java_compiler::model::{Class, Method};
use java_vm::{Value, Vm, natives};

use super::Native;

pub const PROGRAM_DRIVER: &[Native] = natives!(
    "org.apache.hadoop.util.ProgramDriver",
    (
        "private static boolean hasMain(Class<?> program)",
        |env, program: &Class| Ok(main_of(env.vm, program).is_some())
    ),
    (
        "private static void callMain(Class<?> program, String[] args)",
        |env, program: &Class, args: &Value| {
            let main = main_of(env.vm, program).expect("addClass has checked for it");
            env.java().call(main, std::slice::from_ref(args)).map(drop)
        }
    ),
);

fn main_of(vm: &Vm, class: &Class) -> Option<&'static Method> {
    Program { world: vm.world }.main_of(class.name)
}
