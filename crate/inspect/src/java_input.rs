//! Finds the input rules of a Java job, by checking which class implements each method of its input
//! format.

use hadoop_io::codec::Codec;
use hadoop_io::conf::properties::RECORD_DELIMITER;
use hadoop_io::sequence::SYNC_INTERVAL;
use java_hadoop::Viewer;
use runner::Run;
use shuffle::split::{self, Chunk};

use crate::input_rules::{Goal, InputRules, RecordRule, SizeRule, SplitRule, Splittable};

const HADOOP: &str = "org.apache.hadoop.";
const OLD_API: &str = "org.apache.hadoop.mapred.";
const FORMATS_BY_PATH: &str = "mapreduce.input.multipleinputs.dir.formats";

pub(crate) fn rules(viewer: &Viewer, class: &str, run: &Run) -> InputRules {
    let format = Format { viewer, class };
    if hadoops_name(class) != Some("DelegatingInputFormat") {
        return InputRules {
            splits: format.split_rule(run),
            records: format.record_rule(),
        };
    }
    let paths = viewer.property(FORMATS_BY_PATH).unwrap_or_default();
    let formats: Vec<_> = paths
        .split(',')
        .filter_map(|path| {
            Some(Format {
                viewer,
                class: path.rsplit_once(';')?.1,
            })
        })
        .collect();
    // In the old API each group of paths has a goal size of its own.
    let splits = shared(formats.iter().map(|format| format.split_rule(run)))
        .filter(|_| !class.starts_with(OLD_API));
    let records = shared(formats.iter().map(Format::record_rule));
    InputRules {
        splits: splits.unwrap_or(SplitRule::ByPath),
        records: records.unwrap_or(RecordRule::Other {
            class: class.into(),
        }),
    }
}

/// Returns the rule if all the rules are the same.
fn shared<T: PartialEq>(mut rules: impl Iterator<Item = T>) -> Option<T> {
    let first = rules.next()?;
    if rules.all(|other| other == first) {
        Some(first)
    } else {
        None
    }
}

/// Returns the name of a Hadoop class without its package, which differs between the two APIs.
/// Returns `None` for one of the program's own classes.
fn hadoops_name(class: &str) -> Option<&str> {
    class.strip_prefix(HADOOP)?.rsplit('.').next()
}

struct Format<'a> {
    viewer: &'a Viewer,
    class: &'a str,
}

impl Format<'_> {
    /// The class whose code runs for a method of the format.
    fn owner(&self, method: &str) -> &'static str {
        self.viewer.owner_of(self.class, method).unwrap_or_default()
    }

    fn split_rule(&self, run: &Run) -> SplitRule {
        let rule = match hadoops_name(self.owner("getSplits")) {
            Some("FileInputFormat") => self.size_rule(run).map(SplitRule::BySize),
            Some("NLineInputFormat") => Some(SplitRule::ByLines),
            // A subclass can set its sizes in its own code.
            Some("CombineFileInputFormat") => hadoops_name(self.class).map(|_| SplitRule::Combined),
            _ => None,
        };
        rule.unwrap_or_else(|| SplitRule::Other {
            class: self.class.into(),
        })
    }

    /// `None` if the format has changed a part of the formula.
    fn size_rule(&self, run: &Run) -> Option<SizeRule> {
        let is_own = |method| {
            self.viewer
                .owner_of(self.class, method)
                .is_some_and(|it| !it.starts_with(HADOOP))
        };
        if ["computeSplitSize", "getFormatMinSplitSize", "makeSplit"]
            .into_iter()
            .any(is_own)
        {
            return None;
        }
        let owner = self.owner("isSplitable");
        let splittable = match hadoops_name(owner) {
            Some("FileInputFormat") => Splittable::Always,
            Some(_) => Splittable::UnlessCompressed,
            None => Splittable::Own {
                class: owner.into(),
            },
        };
        let goal = self
            .owner("getSplits")
            .starts_with(OLD_API)
            .then(|| Goal::of(run));
        let mut ancestors = self.viewer.superclasses(self.class);
        let is_sequence =
            ancestors.any(|class| hadoops_name(class) == Some("SequenceFileInputFormat"));
        let rule = SizeRule::new(
            &run.settings.splits,
            goal,
            is_sequence.then_some(SYNC_INTERVAL),
            splittable,
        );
        // A format can also change the sizes without overriding a method: in the old API it can
        // call `setMinSplitSize`. So check the rule against the real splits.
        let mut chunks = run.splits.iter().flat_map(|split| &split.chunks);
        let explains_splits = chunks.all(|chunk| could_cut(&rule, chunk));
        explains_splits.then_some(rule)
    }

    fn record_rule(&self) -> RecordRule {
        let owner = ["createRecordReader", "getRecordReader"]
            .into_iter()
            .find_map(|method| self.viewer.owner_of(self.class, method));
        match owner.and_then(hadoops_name) {
            Some("TextInputFormat" | "CombineTextInputFormat") => {
                RecordRule::of_text(self.viewer.property(RECORD_DELIMITER.name))
            }
            Some("KeyValueTextInputFormat" | "NLineInputFormat") => RecordRule::Lines,
            Some(name) if name.contains("SequenceFile") => RecordRule::Sequence,
            _ => RecordRule::Other {
                class: self.class.into(),
            },
        }
    }
}

fn could_cut(rule: &SizeRule, chunk: &Chunk) -> bool {
    let may_be_whole = match rule.splittable {
        Splittable::Always => false,
        Splittable::UnlessCompressed => {
            !matches!(Codec::of(&chunk.file), Ok(None)) && !Codec::is_splittable_file(&chunk.file)
        }
        Splittable::Own { .. } => true,
    };
    let fits = split::fits_last_split(chunk.length, rule.split_size);
    chunk.start.is_multiple_of(rule.split_size) && (fits || (chunk.start == 0 && may_be_whole))
}
