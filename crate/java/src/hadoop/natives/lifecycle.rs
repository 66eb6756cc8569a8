//! The library says which of a mapper's or reducer's methods it is about to call. Only an observer hears of it.

use engine::observe::{Lifecycle, TaskMethod};

use crate::run::{Env, Outcome, natives};

natives! { "shufflescope.Engine":
    "static void enterSetup()" => |env| enter(env, TaskMethod::Setup),
    "static void enterRun()" => |env| enter(env, TaskMethod::Run),
    "static void enterCleanup()" => |env| enter(env, TaskMethod::Cleanup),
    "static void enterClose()" => |env| enter(env, TaskMethod::Close),
}

/// A program may also call `run` by itself, outside any task.
fn enter(env: &Env, method: TaskMethod) -> Outcome<()> {
    if let Some(lent) = &env.lent {
        lent.task().note_lifecycle(Lifecycle::Entered(method));
    }
    Ok(())
}
