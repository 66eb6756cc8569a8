//! The picked output formats.

use hadoop_io::Result;
use hadoop_io::conf::Configuration;
use hadoop_io::fs::path;
use hadoop_io::sequence::SequenceSettings;
use hadoop_io::writable::Writable;
use runner::SUCCESS_MARK;
use serde::{Deserialize, Serialize};
use shuffle::task::Task;
use shuffle::write::{
    LineFormat, OutputFile, OutputFormat, RecordWriter, SequenceFileOutputFormat, TextOutputFormat,
};

use crate::reader::pick_enum;
use crate::{Misfit, PairSchema, PickError, Slot};

pick_enum!(
    pub enum OutputFormatPick {
        Text {
            #[serde(default = "default_separator")]
            separator: String,
        },
        NamedFiles(NamedFiles),
        SequenceFile {},
    }
);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct NamedFiles {
    pub rules: Vec<FileRule>,
    pub default: String,
    #[serde(default = "default_separator")]
    pub separator: String,
    #[serde(default = "default_terminator")]
    pub terminator: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct FileRule {
    pub contains: String,
    pub file: String,
}

fn default_separator() -> String {
    "\t".into()
}

fn default_terminator() -> String {
    "\n".into()
}

impl Default for OutputFormatPick {
    fn default() -> Self {
        Self::Text {
            separator: default_separator(),
        }
    }
}

impl OutputFormatPick {
    pub(crate) fn build(
        &self,
        conf: &Configuration,
        schema: &PairSchema,
    ) -> std::result::Result<Box<dyn OutputFormat>, PickError> {
        match self {
            Self::Text { .. } => Ok(Box::new(TextOutputFormat)),
            Self::NamedFiles(format) => {
                for name in format.names() {
                    if !path::is_file_name(name) || name == SUCCESS_MARK {
                        return Err(
                            Misfit::BadFileName { name: name.into() }.at(Slot::OutputFormat)
                        );
                    }
                }
                Ok(Box::new(format.clone()))
            }
            Self::SequenceFile {} => {
                let settings = SequenceSettings::read(conf)?;
                Ok(Box::new(SequenceFileOutputFormat {
                    classes: schema.classes(),
                    settings,
                }))
            }
        }
    }
}

impl NamedFiles {
    fn names(&self) -> impl Iterator<Item = &str> {
        self.rules
            .iter()
            .map(|rule| rule.file.as_str())
            .chain([self.default.as_str()])
    }
}

impl OutputFormat for NamedFiles {
    fn writer<'t>(&'t self, task: &'t Task) -> Result<Box<dyn RecordWriter + 't>> {
        // Tasks that shared a name would overwrite each other's records.
        let suffix = if task.settings.reducers == 1 {
            String::new()
        } else {
            task.id.file_suffix()
        };
        let mut files: Vec<(&str, OutputFile)> = Vec::new();
        for name in self.names() {
            if files.iter().all(|(other, _)| *other != name) {
                let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
                files.push((
                    name,
                    OutputFile::create(task, format!("{stem}{suffix}{extension}"), None),
                ));
            }
        }
        let lines = LineFormat::new(&self.separator, &self.terminator);
        Ok(Box::new(NamedFilesWriter {
            format: self,
            lines,
            files,
        }))
    }
}

struct NamedFilesWriter<'t> {
    format: &'t NamedFiles,
    lines: LineFormat<'t>,
    files: Vec<(&'t str, OutputFile<'t>)>,
}

impl RecordWriter for NamedFilesWriter<'_> {
    fn write(&mut self, key: &dyn Writable, value: &dyn Writable) -> Result<()> {
        let text = key.to_java_string()?;
        let rule = self
            .format
            .rules
            .iter()
            .find(|rule| text.contains(&rule.contains));
        let name = rule.map_or(&self.format.default, |rule| &rule.file);
        let (_, file) = self
            .files
            .iter_mut()
            .find(|(other, _)| other == name)
            .expect("every name has a file");
        file.write(self.lines.line(key, value)?)
    }

    fn close(self: Box<Self>) -> Result<()> {
        for (_, file) in self.files {
            file.close();
        }
        Ok(())
    }
}
