//! The properties that the driver sets.

use hadoop_io::conf::{Property, properties as p};
use serde_json::Value;

use crate::java::literal;
use crate::job::CheckedJob;

pub struct Setting {
    pub name: String,
    pub value: String,
    /// Whether the value is so small that it only serves to make a few lines split, spill or merge,
    /// and would slow a real job.
    pub lesson_sized: bool,
}

/// Each property, with the smallest value that suits a real job.
const REAL_SIZES: &[(Property, i64)] = &[
    (p::SORT_BYTES, i64::MAX),
    (p::BLOCK_SIZE, 32 << 20),
    (p::HDFS_BLOCK_SIZE, 32 << 20),
    (p::SPLIT_MAX, 32 << 20),
    (p::LINES_PER_MAP, 1000),
    (p::SORT_MB, 100),
    (p::SORT_FACTOR, 10),
    (p::REDUCE_MEMORY, 256 << 20),
];

/// Those that the engine reads, by their current names, then any others: a cluster may know them.
pub fn of(job: &CheckedJob) -> Vec<Setting> {
    let file = job.file;
    let conf = file.written_configuration();
    let expanded = file.configuration();
    let mut settings = Vec::new();
    for &property in p::SUPPORTED
        .iter()
        .filter(|property| conf.is_set(**property))
    {
        let value = conf.get(property);
        // See `set_in_task`.
        if !fits_xml(expanded.get(property)) {
            continue;
        }
        // The `text` format always names a separator. The default matters only to a `${…}`.
        let is_usual_separator =
            property.name == p::OUTPUT_SEPARATOR.name && value == property.default;
        if is_usual_separator && !conf.has_variables() {
            continue;
        }
        settings.push(Setting {
            name: property.name.into(),
            value: value.into(),
            lesson_sized: is_lesson_sized(property.name, expanded.get(property)),
        });
    }

    let file = serde_json::to_value(file).expect("a job file is JSON");
    for (name, value) in file["conf"].as_object().into_iter().flatten() {
        if conf.unread().any(|unread| unread == name.trim()) && !name.trim().is_empty() {
            let value = if let Value::String(text) = value {
                text.clone()
            } else {
                value.to_string()
            };
            settings.push(Setting {
                name: name.trim().into(),
                lesson_sized: is_lesson_sized(name.trim(), &value),
                value,
            });
        }
    }
    settings.retain(|setting| fits_xml(&setting.name) && fits_xml(&setting.value));
    settings
}

fn is_lesson_sized(name: &str, value: &str) -> bool {
    let real = REAL_SIZES
        .iter()
        .find(|(property, _)| property.name == name || property.alias == Some(name));
    real.zip(size(value))
        .is_some_and(|((_, real), size)| size < *real)
}

/// The statement by which a task sets a property for itself, if its value is one that the driver
/// cannot send.
pub fn set_in_task(job: &CheckedJob, property: Property) -> Option<String> {
    let conf = job.file.configuration();
    let [name, value] = [property.name, conf.get(property)].map(literal::string);
    let remark =
        "// The driver cannot set this: properties travel as XML, which forbids such characters.";
    (!fits_xml(conf.get(property))).then(|| {
        format!(
            "{remark}\nString name = {name};\ntask.getConfiguration().setIfUnset(name, {value});"
        )
    })
}

/// Hadoop writes any other text into `job.xml`, and then fails to read it.
pub fn fits_xml(text: &str) -> bool {
    text.chars()
        .all(|c| matches!(c, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..))
}

fn size(value: &str) -> Option<i64> {
    match value.trim().to_ascii_lowercase().split_once("0x") {
        Some((_, digits)) => i64::from_str_radix(digits, 16).ok(),
        None => jdk::number::parse_long(value.trim()).ok(),
    }
}
