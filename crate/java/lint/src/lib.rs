//! Finds the mistakes that learners make with Hadoop. `docs/java-advice.md` lists them.
//!
//! Some mistakes show in the source alone: see [`pitfalls`]. For the others, a run shows a symptom,
//! and [`locate`] then finds the line that causes it. Each module holds one family of mistakes.
//!
//! This crate reads checked code, and never runs it. It must not know the engine or the views, and
//! it words nothing: a [`Pitfall`] is data, which the page puts into English or Chinese.

mod beans;
mod folds;
mod identity;
mod imports;
mod mistake;
mod overrides;
mod pitfall;
mod reuse;
mod sums;
mod symptoms;
mod tree;

use java_compiler::Program;
use java_compiler::model::{Class, Method};

pub use self::mistake::{BadLine, Mistake};
pub use self::pitfall::{Edit, Harm, Obstacle, Pitfall, Withheld};
pub use self::sums::{find_sums, locate_overflow};
pub use self::symptoms::locate;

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
        }
    } else {
        imports::check(&mut found, world);
    }
    found
}
