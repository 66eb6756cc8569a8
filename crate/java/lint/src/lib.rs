//! Finds the mistakes that learners make with Hadoop. `docs/java-advice.md` lists them.
//!
//! Some mistakes show in the source alone: see [`pitfalls`]. Some also need a few facts about the
//! jobs: see [`pitfalls_of_run`]. For the others, a run shows a symptom, and [`locate`] or a
//! [`LineSplit`] then finds the line that causes it.
//!
//! `tree`, `flow`, `writes` and `reach` are ways to read code. Each other module holds one family of mistakes.
//!
//! This crate reads checked code, and never runs it. It must not know the engine or the views, and
//! it words nothing: a [`Pitfall`] is data, which the page puts into English or Chinese.

mod apis;
mod beans;
mod carried;
mod closing;
mod comparisons;
mod cut;
mod defaults;
mod divisions;
mod empty_keys;
mod facts;
mod flow;
mod folds;
mod identity;
mod imports;
mod inputs;
mod mistake;
mod overrides;
mod pitfall;
mod reach;
mod reuse;
mod settings;
mod splits;
mod state;
mod statics;
mod sums;
mod symptoms;
mod texts;
mod tree;
mod writes;

use java_compiler::Program;
use java_compiler::model::{Class, Method};

pub use self::cut::Cut;
pub use self::empty_keys::locate_empty_key;
pub use self::facts::{JobFacts, pitfalls_of_run};
pub use self::inputs::{Reader, locate_input};
pub use self::mistake::{BadLine, BytesFrom, Ignorer, Loss, Mistake, Side, SplitFault};
pub use self::pitfall::{Edit, Harm, Obstacle, Pitfall, Withheld};
pub use self::splits::LineSplit;
pub use self::sums::{find_sums, locate_overflow};
pub use self::symptoms::locate;
pub use self::texts::locate_bytes;

/// The mistakes that the source alone shows, in the classes that have been checked.
pub fn pitfalls(program: Program) -> Vec<Pitfall> {
    let world = program.world;
    let mut found = Vec::new();
    let classes: Vec<&Class> = world.used_classes();
    let methods: Vec<&Method> = classes
        .iter()
        .flat_map(|class| &class.members().methods)
        .copied()
        .filter(|method| !method.span.is_generated())
        .collect();
    if world.problems().is_empty() {
        imports::wrong(&mut found, world);
        for class in classes {
            overrides::check(&mut found, class, &methods);
            beans::check(&mut found, class);
        }
        for method in methods {
            reuse::check(&mut found, method);
            identity::check(&mut found, method);
            comparisons::check(&mut found, method);
            splits::check(&mut found, method);
            settings::check_order(&mut found, method);
            inputs::check(&mut found, method);
        }
    } else {
        imports::check(&mut found, world);
        if found.is_empty() {
            apis::check(&mut found, world);
        }
    }
    found
}
