//! What the schedule of threads needs to know of a program.

use crate::machine::Native;
use crate::natives;

pub const THREADS: &[Native] = natives!(
    "shufflescope.Threads",
    // Judged by the text alone, since checked code keeps neither locks nor `volatile`.
    (
        "private static boolean isInSource(String keyword)",
        |env, keyword: String| {
            let has_keyword = |text: &str| {
                text.split(|c: char| !c.is_alphanumeric() && c != '_')
                    .any(|word| word == keyword)
            };
            let mut files: Vec<_> = (env.vm.world.user_classes().iter())
                .map(|class| class.span().file)
                .collect();
            files.dedup_by(|a, b| std::ptr::eq(*a, *b));
            Ok(files.iter().any(|file| has_keyword(file.text)))
        }
    ),
);
