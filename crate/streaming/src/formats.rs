//! `-inputformat` and `-outputformat`, and the types of the pairs in between.

use hadoop_io::conf::Configuration;
use hadoop_io::fs::{FileStatus, FileSystem};
use hadoop_io::sequence::{Classes, SYNC_INTERVAL, SequenceSettings};
use hadoop_io::writable::{BuiltInType, BuiltInWritable, Writable, text_bytes};
use hadoop_io::{Fault, Result, vint};
use shuffle::read::{InputFormat, SequenceFileInputFormat, TextInputFormat, WritableClass};
use shuffle::split::{self, SplitSettings};
use shuffle::task::Task;
use shuffle::write::{OutputFormat, RecordWriter, SequenceFileOutputFormat, TextOutputFormat};

use crate::{OptionFault, Options, StreamingProblem};

const TYPES: [(BuiltInType, &str); 5] = [
    (BuiltInType::Null, "org.apache.hadoop.io.NullWritable"),
    (BuiltInType::Text, "org.apache.hadoop.io.Text"),
    (BuiltInType::Int, "org.apache.hadoop.io.IntWritable"),
    (BuiltInType::Long, "org.apache.hadoop.io.LongWritable"),
    (BuiltInType::Double, "org.apache.hadoop.io.DoubleWritable"),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PairTypes {
    pub key: BuiltInType,
    pub value: BuiltInType,
}

impl PairTypes {
    /// What `TextInputFormat` gives, and what Hadoop expects of a job that sets no types.
    pub(crate) const OFFSET_AND_LINE: Self = Self {
        key: BuiltInType::Long,
        value: BuiltInType::Text,
    };

    pub(crate) fn of(both: BuiltInType) -> Self {
        let (key, value) = (both, both);
        Self { key, value }
    }

    pub fn classes(self) -> Classes {
        Classes {
            key: class_of(self.key).into(),
            value: class_of(self.value).into(),
        }
    }

    /// Deserializes a record, and reuses the pair's memory.
    pub(crate) fn read_into(self, record: (&[u8], &[u8]), pair: &mut [BuiltInWritable; 2]) {
        let [key, value] = pair;
        for (kind, bytes, into) in [(self.key, record.0, key), (self.value, record.1, value)] {
            match kind {
                BuiltInType::Text => into.set_text(text_bytes(bytes)),
                _ => *into = kind.read(bytes),
            }
        }
    }
}

pub(crate) fn type_named(class: &str) -> Option<BuiltInType> {
    let (kind, _) = TYPES.iter().find(|(_, name)| *name == class)?;
    Some(*kind)
}

fn class_of(kind: BuiltInType) -> &'static str {
    let found = TYPES.iter().find(|(other, _)| *other == kind);
    found.expect("every type is listed").1
}

/// The types that the receiver of some pairs insists on.
#[derive(Debug, Clone, Copy)]
pub(crate) enum PairCheck {
    /// Text output takes any.
    Any,
    Shuffle(PairTypes),
    /// The file that a combiner writes to.
    Combined(PairTypes),
    SequenceFile(PairTypes),
}

impl PairCheck {
    pub fn require(self, received: PairTypes) -> Result<()> {
        let (Self::Shuffle(expected) | Self::Combined(expected) | Self::SequenceFile(expected)) =
            self
        else {
            return Ok(());
        };
        let (part, expected, received) = if expected.key != received.key {
            ("key", expected.key, received.key)
        } else if expected.value != received.value {
            ("value", expected.value, received.value)
        } else {
            return Ok(());
        };
        Err(StreamingProblem::WrongPairType {
            part,
            expected: class_of(expected),
            received: class_of(received),
            is_map_output: matches!(self, Self::Shuffle(_) | Self::Combined(_)),
            is_from_combiner: matches!(self, Self::Combined(_)),
        }
        .into())
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Input {
    Text(TextInputFormat),
    SequenceFile { as_text: bool },
}

impl Input {
    pub(crate) const DEFAULT: Self = Self::Text(TextInputFormat::Plain);

    pub(crate) fn named(class: Option<&str>) -> Result<Self> {
        let class = class.unwrap_or("TextInputFormat");
        Ok(match class.strip_prefix("org.apache.hadoop.mapred.") {
            Some("lib.NLineInputFormat") => Self::Text(TextInputFormat::NLine),
            Some("lib.CombineTextInputFormat") => Self::Text(TextInputFormat::Combine),
            // Hadoop knows these four by their simple names too.
            name => match name.unwrap_or(class) {
                "TextInputFormat" => Self::DEFAULT,
                "KeyValueTextInputFormat" => Self::Text(TextInputFormat::KeyValue),
                "SequenceFileInputFormat" => Self::SequenceFile { as_text: false },
                "SequenceFileAsTextInputFormat" => Self::SequenceFile { as_text: true },
                _ => return Err(OptionFault::unsupported("-inputformat", class)),
            },
        })
    }

    /// The old API has no maximum split size. It aims at `mapreduce.job.maps` splits instead.
    pub(crate) fn adjust(self, settings: &mut SplitSettings, files: &[FileStatus]) {
        if self != Self::Text(TextInputFormat::Combine) {
            let goal = split::goal_size(
                files.iter().map(|file| file.length).sum(),
                settings.wanted_maps,
            );
            settings.split_size = split::split_size(settings.block_size, settings.min_size, goal);
            settings.max_size = None;
        }
        match self {
            Self::Text(TextInputFormat::Plain | TextInputFormat::Combine) => return,
            Self::Text(_) => {}
            Self::SequenceFile { .. } => settings.raise_min_size(SYNC_INTERVAL),
        }
        settings.record_delimiter = None;
    }

    /// Returns the format, and the types of its records. Those of a SequenceFile are read from the
    /// first file.
    pub(crate) fn build(
        self,
        fs: &dyn FileSystem,
        files: &[FileStatus],
    ) -> Result<(Box<dyn InputFormat>, PairTypes)> {
        let text = PairTypes::of(BuiltInType::Text);
        let as_text = match self {
            Self::Text(format @ TextInputFormat::KeyValue) => return Ok((Box::new(format), text)),
            Self::Text(format) => return Ok((Box::new(format), PairTypes::OFFSET_AND_LINE)),
            Self::SequenceFile { as_text } => as_text,
        };
        let stored = files.first().map_or(Ok(text), |it| stored_types(fs, it))?;
        let format = SequenceFileInputFormat {
            key: Box::new(Class(stored.key)),
            value: Box::new(Class(stored.value)),
        };
        Ok((Box::new(format), if as_text { text } else { stored }))
    }
}

fn stored_types(fs: &dyn FileSystem, file: &FileStatus) -> Result<PairTypes> {
    let path = file.path.clone();
    let classes = Classes::of(&fs.open(&path)?).ok_or(Fault::NotSequenceFile { path })?;
    let known = |class| type_named(class).ok_or_else(|| OptionFault::unsupported("-input", class));
    Ok(PairTypes {
        key: known(&classes.key)?,
        value: known(&classes.value)?,
    })
}

struct Class(BuiltInType);

impl WritableClass for Class {
    fn name(&self) -> String {
        class_of(self.0).into()
    }

    fn deserialize(&self, bytes: &[u8]) -> Option<Box<dyn Writable>> {
        let length = match self.0 {
            BuiltInType::Null => 0,
            BuiltInType::Int => size_of::<i32>(),
            BuiltInType::Long | BuiltInType::Double => size_of::<i64>(),
            BuiltInType::Text => {
                let (length, before) = vint::decode(bytes)?;
                before.checked_add(length.try_into().ok()?)?
            }
        };
        (bytes.len() == length).then(|| Box::new(self.0.read(bytes)) as _)
    }
}

/// Returns the format, and what it insists on. `types` are those that the job declares.
pub(crate) fn output_format(
    options: &Options,
    conf: &Configuration,
    types: PairTypes,
) -> Result<(Box<dyn OutputFormat>, PairCheck)> {
    let (format, check): (Box<dyn OutputFormat>, _) = match options.output_format.as_deref() {
        None | Some("org.apache.hadoop.mapred.TextOutputFormat") => {
            (Box::new(TextOutputFormat), PairCheck::Any)
        }
        Some("org.apache.hadoop.mapred.SequenceFileOutputFormat") => {
            let format = SequenceFileOutputFormat {
                classes: types.classes(),
                settings: SequenceSettings::read(conf)?,
            };
            (Box::new(format), PairCheck::SequenceFile(types))
        }
        Some(other) => return Err(OptionFault::unsupported("-outputformat", other)),
    };
    if options.is_output_lazy {
        return Ok((Box::new(Lazy(format)), check));
    }
    Ok((format, check))
}

/// `-lazyOutput`: a task that writes nothing leaves no file.
struct Lazy(Box<dyn OutputFormat>);

struct LazyWriter<'t> {
    writer: Box<dyn RecordWriter + 't>,
    has_written: bool,
}

impl OutputFormat for Lazy {
    fn writer<'t>(&'t self, task: &'t Task) -> Result<Box<dyn RecordWriter + 't>> {
        Ok(Box::new(LazyWriter {
            writer: self.0.writer(task)?,
            has_written: false,
        }))
    }
}

impl RecordWriter for LazyWriter<'_> {
    fn write(&mut self, key: &dyn Writable, value: &dyn Writable) -> Result<()> {
        self.has_written = true;
        self.writer.write(key, value)
    }

    /// A file is kept only when it is closed.
    fn close(self: Box<Self>) -> Result<()> {
        if self.has_written {
            self.writer.close()?;
        }
        Ok(())
    }
}
