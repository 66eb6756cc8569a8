//! The job file, and the job that it makes.

use std::collections::BTreeMap;

use cluster::{Cluster, ClusterJob};
use hadoop_io::conf::{Configuration, properties};
use hadoop_io::fs::FileSystem;
use runner::job::Job;
use serde::{Deserialize, Deserializer, Serialize, de};
use shuffle::partition::HashPartitioner;
use shuffle::settings::Settings;

use crate::output::OutputFormatPick;
use crate::reader::{Json, Node};
use crate::reducer::{self, Role};
use crate::{
    GroupingPick, InputFormatPick, MapperPick, PairSchema, PartitionerPick, PickError, PickedJob,
    ReducerPick, Schema, Slot, SortPick,
};

const VERSION: u32 = 1;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[serde(rename_all = "camelCase")]
pub struct JobFile {
    pub version: u32,
    /// Tells editors where the JSON Schema is. We accept it and do not use it.
    #[serde(default, rename = "$schema", skip_serializing)]
    _schema: String,
    pub inputs: Vec<String>,
    pub output: String,
    #[serde(default)]
    conf: BTreeMap<String, ConfValue>,
    #[serde(default)]
    pub input_format: InputFormatPick,
    pub mapper: MapperPick,
    #[serde(default = "PartitionerPick::hash")]
    pub partitioner: PartitionerPick,
    #[serde(default = "SortPick::natural")]
    pub sort: SortPick,
    #[serde(default = "GroupingPick::same_as_sort")]
    pub grouping: GroupingPick,
    #[serde(default = "ReducerPick::none")]
    pub combiner: ReducerPick,
    #[serde(default = "ReducerPick::identity")]
    pub reducer: ReducerPick,
    #[serde(default)]
    pub output_format: OutputFormatPick,
    /// Without it, the job runs on the local runner.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cluster: Option<Cluster>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
enum ConfValue {
    Text(String),
    Number(#[cfg_attr(feature = "typescript", tsify(type = "number"))] serde_json::Number),
    Flag(bool),
}

impl<'de> Deserialize<'de> for ConfValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Json::deserialize(deserializer)? {
            Json::String(text) => Ok(Self::Text(text)),
            Json::Number(number) => Ok(Self::Number(number)),
            Json::Bool(flag) => Ok(Self::Flag(flag)),
            other => Err(de::Error::custom(
                other.mismatch("a string, a number or a boolean"),
            )),
        }
    }
}

/// Reads the field `cluster` of a program's job file, or of a streaming job's. Its values are not
/// [checked](Cluster::check), so that work which was saved with a wrong one still opens.
pub fn parse_cluster(text: &str) -> Result<Cluster, PickError> {
    let json = Json::parse(text)?;
    Ok(Cluster::deserialize(
        Node::root(&json).field("cluster", &json),
    )?)
}

impl JobFile {
    pub fn parse(text: &str) -> Result<Self, PickError> {
        let json = Json::parse(text)?;
        let file = Node::root(&json);
        // The version comes first, because a later version may have fields that we do not know.
        let version = file.leading_field("version", &VERSION.to_string())?;
        let error = match version.json {
            Json::Number(number) if *number == VERSION.into() => {
                return Ok(Self::deserialize(file)?);
            }
            Json::Number(number) => version.error(format!(
                "this release reads version {VERSION}, not {number}"
            )),
            _ => version.mismatch(&VERSION.to_string()),
        };
        Err(error.into())
    }

    /// Sets a property, in place of any setting under its other name.
    pub fn set(&mut self, name: &str, value: &str) {
        self.unset(name);
        self.conf.insert(name.into(), ConfValue::Text(value.into()));
    }

    /// Removes a property that the engine reads, under either of its names.
    pub fn unset(&mut self, name: &str) {
        let current_name = |name: &str| properties::find(name.trim()).map(|found| found.name);
        if let Some(unwanted) = current_name(name) {
            self.conf
                .retain(|other, _| current_name(other) != Some(unwanted));
        }
    }

    /// Moves a setting to another name.
    pub fn rename(&mut self, from: &str, to: &str) {
        let Some((_, value)) = self.conf.iter().find(|(name, _)| name.trim() == from) else {
            return;
        };
        let value = value.clone();
        self.conf.retain(|name, _| name.trim() != from);
        self.unset(to);
        self.conf.insert(to.into(), value);
    }

    /// The properties with `${…}` expanded. If that fails they stay as written, and
    /// [`build`](Self::build) reports why.
    pub fn configuration(&self) -> Configuration {
        let written = self.written_configuration();
        written.expanded().unwrap_or(written)
    }

    pub fn written_configuration(&self) -> Configuration {
        let mut conf = Configuration::default();
        if let OutputFormatPick::Text { separator } = &self.output_format {
            conf.set(properties::OUTPUT_SEPARATOR.name, separator);
        }
        for (name, value) in &self.conf {
            match value {
                ConfValue::Text(text) => conf.set(name, text),
                ConfValue::Number(number) => conf.set(name, &number.to_string()),
                ConfValue::Flag(flag) => conf.set(name, &flag.to_string()),
            }
        }
        conf
    }

    /// The types that the mapper's own options give.
    pub fn mapper_schema(&self) -> PairSchema {
        self.mapper.schema(self.input_format.schema())
    }

    /// The types that reach the output format.
    pub fn output_schema(&self, reducers: u32) -> PairSchema {
        if reducers == 0 {
            self.mapper_schema()
        } else {
            self.reducer.output_schema(self.mapper_schema())
        }
    }

    /// Checks the picks against each other. Only a sampling partitioner looks at the input.
    pub fn build(&self, fs: &dyn FileSystem) -> Result<PickedJob, PickError> {
        let mut schema = self.mapper_schema();
        let conf = self.written_configuration().expanded()?;
        let mut settings = Settings::read(&conf)?;
        let cluster = self.cluster.as_ref().map(|it| ClusterJob::new(it, &conf));
        let cluster = cluster.transpose()?.inspect(|it| it.adjust(&mut settings));
        let mut job = Job {
            inputs: self.inputs.clone(),
            output: self.output.clone(),
            input_format: self
                .input_format
                .build(&self.mapper, &mut settings.splits)?,
            mapper: self
                .mapper
                .build()
                .map_err(|misfit| misfit.at(Slot::Mapper))?,
            output_format: self
                .output_format
                .build(&conf, &self.output_schema(settings.reducers))?,
            settings,
            // Hadoop's defaults, which are all that a job without reducers needs.
            partitioner: Box::new(HashPartitioner),
            sort: crate::comparator::natural(&schema.key),
            grouping: crate::comparator::natural(&schema.key),
            combiner: None,
            combiner_grouping: None,
            reducer: reducer::identity(&schema),
        };
        if job.settings.reducers == 0 {
            return Ok(PickedJob {
                job,
                schema,
                partition_rule: None,
                cluster,
            });
        }

        job.sort = self
            .sort
            .build(&schema.key)
            .map_err(|misfit| misfit.at(Slot::Sort))?;
        job.grouping = self
            .grouping
            .build(&schema.key, &job.sort)
            .map_err(|misfit| misfit.at(Slot::Grouping))?;
        if self.combiner == (ReducerPick::SumAndCount {}) {
            job = reducer::sum_and_count(job, &schema, &self.reducer)
                .map_err(|misfit| misfit.at(Slot::Combiner))?;
            schema.value = Schema(reducer::SUM_AND_COUNT.into());
        } else {
            if self.combiner != ReducerPick::none() {
                let combiner = self.combiner.build(&schema, Role::Combiner);
                job.combiner = Some(combiner.map_err(|misfit| misfit.at(Slot::Combiner))?);
            }
            job.reducer = self
                .reducer
                .build(&schema, Role::Reducer)
                .map_err(|misfit| misfit.at(Slot::Reducer))?;
        }

        let mut partition_rule = None;
        if job.settings.reducers > 1 {
            let rule = self.partitioner.build(&schema.key, &job, fs)?;
            job.partitioner = Box::new(rule.clone());
            partition_rule = Some(rule);
        }
        Ok(PickedJob {
            job,
            schema,
            partition_rule,
            cluster,
        })
    }
}
