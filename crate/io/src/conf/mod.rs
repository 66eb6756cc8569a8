//! A job's properties, as the text that the user gave, and the ways to read that text.

pub mod properties;
pub mod variables;

use std::collections::BTreeMap;

pub use self::properties::Property;
use crate::codec::Codec;
use crate::{Error, Expected, Fault, Result};

/// How the JVM's system properties start. In `${…}` they win over a job's properties.
const SYSTEM_PREFIXES: [&str; 9] = [
    "file.", "java.", "jdk.", "line.", "native.", "os.", "path.", "sun.", "user.",
];

/// Properties by their current names. As in Hadoop, a name that nothing reads is no error.
#[derive(Debug, Clone, Default)]
pub struct Configuration {
    values: BTreeMap<String, String>,
}

/// On Hadoop, the value of this variable may depend on the machine or on the task.
struct UnknownHere;

impl Configuration {
    /// An empty value unsets the property, as it does on its way to Hadoop's tasks through
    /// `job.xml`.
    pub fn set(&mut self, name: &str, value: &str) {
        let name = name.trim();
        let name = properties::find(name).map_or(name, |property| property.name);
        if value.is_empty() {
            self.values.remove(name);
        } else {
            self.values.insert(name.into(), value.into());
        }
    }

    /// With `${…}` replaced in the properties that the engine reads. Other properties are left out
    /// if they have served as variables.
    pub fn expanded(&self) -> Result<Self> {
        let mut expanded = self.clone();
        for (name, value) in &self.values {
            if properties::find(name).is_none() {
                continue;
            }
            let result = variables::expand(value, |variable| {
                if properties::find(variable.trim()).is_none() {
                    expanded.values.remove(variable.trim());
                }
                self.variable(variable.trim())
            });
            let Ok(Some(result)) = result else {
                let (name, value) = (name.clone(), value.clone());
                return Err(Fault::UnsupportedSetting { name, value }.into());
            };
            expanded.values.insert(name.clone(), result);
        }
        Ok(expanded)
    }

    fn variable(&self, name: &str) -> std::result::Result<Option<String>, UnknownHere> {
        let is_system = SYSTEM_PREFIXES.iter().any(|start| name.starts_with(start));
        let mut others = properties::OTHERS.iter();
        if is_system || others.any(|other| other.name == name || other.alias == Some(name)) {
            return Err(UnknownHere);
        }
        let name = properties::renamed(name).unwrap_or(name);
        let mut defaults = properties::IN_DEFAULT_FILES.iter();
        let default = defaults.find(|it| it.name == name).map(|it| it.default);
        match self.values.get(name).map(String::as_str).or(default) {
            // Every name that Hadoop, the JVM or the environment could define has a dot.
            None if name.contains('.') => Err(UnknownHere),
            value => Ok(value.map(String::from)),
        }
    }

    /// Whether any value may refer to another.
    pub fn has_variables(&self) -> bool {
        self.values.values().any(|value| value.contains("${"))
    }

    pub fn is_set(&self, property: Property) -> bool {
        self.written(property).is_some()
    }

    pub fn get(&self, property: Property) -> &str {
        self.written(property).unwrap_or(property.default)
    }

    /// A property that only the cluster reads keeps the name that it was set by, for the advice.
    fn written(&self, property: Property) -> Option<&str> {
        let mut names = [Some(property.name), property.alias].into_iter().flatten();
        names.find_map(|name| self.values.get(name).map(String::as_str))
    }

    /// The names that the engine does not read.
    pub fn unread(&self) -> impl Iterator<Item = &str> {
        let names = self.values.keys().map(String::as_str);
        names.filter(|name| properties::find(name).is_none())
    }

    pub fn trimmed(&self, property: Property) -> &str {
        jdk::string::trim(self.get(property))
    }

    /// Decimal, or hexadecimal after `0x`.
    pub fn whole_number(&self, property: Property, min: i64, max: Option<i64>) -> Result<i64> {
        let text = self.trimmed(property);
        let number = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
            Some(digits) => i64::from_str_radix(digits, 16).ok(),
            None => jdk::number::parse_long(text).ok(),
        };
        let in_range = number.filter(|number| (min..=max.unwrap_or(i64::MAX)).contains(number));
        in_range.ok_or_else(|| self.refuse(property, Expected::WholeNumber { min, max }))
    }

    /// Hadoop's `getLongBytes`, as in `128m`.
    pub fn size(&self, property: Property) -> Result<u64> {
        parse_size(self.trimmed(property)).ok_or_else(|| self.refuse(property, Expected::Size))
    }

    /// From 0 to 1, where 0 itself is allowed only if `zero`.
    pub fn fraction(&self, property: Property, zero: bool) -> Result<f32> {
        let number = jdk::number::parse_float(self.trimmed(property)).ok();
        let in_range =
            number.filter(|number| (0.0..=1.0).contains(number) && (zero || *number > 0.0));
        in_range.ok_or_else(|| self.refuse(property, Expected::Fraction { zero }))
    }

    /// Hadoop takes the default for anything but `true` and `false`.
    pub fn flag(&self, property: Property) -> bool {
        let parse = |text: &str| text.to_ascii_lowercase().parse::<bool>().ok();
        parse(self.trimmed(property)).or(parse(property.default)) == Some(true)
    }

    /// The codec that a class names, if the flag turns it on.
    pub fn codec(&self, flag: Property, class: Property) -> Result<Option<Codec>> {
        let read =
            || Codec::of_class(self.get(class)).ok_or_else(|| self.refuse(class, Expected::Codec));
        self.flag(flag).then(read).transpose()
    }

    pub fn require_default(&self, property: Property) -> Result<()> {
        let is_default = match property.default {
            // The empty default stands for a property that is not set, and a blank is a setting.
            "" => self.get(property).is_empty(),
            default => self.trimmed(property).eq_ignore_ascii_case(default),
        };
        let (name, value) = (property.name.into(), self.get(property).into());
        if is_default {
            Ok(())
        } else {
            Err(Fault::UnsupportedSetting { name, value }.into())
        }
    }

    pub fn refuse(&self, property: Property, expected: Expected) -> Error {
        Fault::BadSetting {
            name: property.name.into(),
            value: self.get(property).into(),
            expected,
        }
        .into()
    }
}

/// A number above 0, with a letter for its unit unless it counts bytes.
pub fn parse_size(text: &str) -> Option<u64> {
    let unit = text.chars().next_back()?.to_ascii_lowercase();
    let (digits, power) = match "kmgtpe".find(unit) {
        Some(place) => (&text[..text.len() - 1], place as u32 + 1),
        None => (text, 0),
    };
    let bytes = digits
        .parse::<i64>()
        .ok()?
        .checked_mul(1024_i64.pow(power))?;
    (bytes > 0).then_some(bytes as u64)
}

#[cfg(test)]
mod tests {
    use super::properties::OUTPUT_SEPARATOR;
    use super::*;

    fn expand(value: &str) -> Result<String> {
        let mut conf = Configuration::default();
        for name in ["my.name", "user.name", "mapreduce.job.name"] {
            conf.set(name, "ada");
        }
        conf.set(OUTPUT_SEPARATOR.name, value);
        Ok(conf.expanded()?.get(OUTPUT_SEPARATOR).into())
    }

    #[test]
    fn refuses_a_variable_whose_value_only_hadoop_knows() {
        assert_eq!(expand("${my.name}").unwrap(), "ada");
        for value in [
            "${user.name}",
            "${env.HOME}",
            "${mapreduce.job.name}",
            "${mapreduce.task.partition}",
            "${yarn.app.container.log.dir}",
            &"${my.name}".repeat(20),
        ] {
            let message = format!("{} = {value} is not supported", OUTPUT_SEPARATOR.name);
            assert_eq!(expand(value).unwrap_err().cause().to_string(), message);
        }
    }
}
