//! The environment of a command: the job's properties, the task's, and those of `-cmdenv`.

use cluster::ClusterJob;
use hadoop_io::conf::properties as p;
use hadoop_io::fs::path;
use shuffle::split::Split;
use shuffle::task::TaskId;

use crate::{Options, Properties};

/// Hadoop's local runner puts a random number after `local`.
const LOCAL_JOB: &str = "local1_0001";

pub(crate) struct Environment {
    properties: Properties,
    variables: Vec<(String, String)>,
    /// What follows `job_` in the job's id.
    job: String,
    folder: String,
    /// How many characters of a property's value are kept.
    value_limit: usize,
}

impl Environment {
    pub fn new(
        options: &Options,
        folder: String,
        value_limit: usize,
        cluster: Option<&ClusterJob>,
    ) -> Self {
        // Hadoop joins them with spaces and cuts them apart again, so a value ends at a space.
        let words = options.variables.iter().flat_map(|it| it.split(' '));
        let variables = words.filter_map(|word| word.split_once('='));
        let mut environment = Self {
            properties: options.properties.clone(),
            variables: variables
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
            job: cluster.map_or(LOCAL_JOB.into(), ClusterJob::id),
            folder,
            value_limit,
        };
        let inputs = options.inputs.iter().map(|input| environment.uri(input));
        let inputs = inputs.collect::<Vec<_>>().join(",");
        let output = environment.uri(&options.output);
        environment.properties.set(p::INPUT_FOLDERS.name, inputs);
        environment.properties.set(p::OUTPUT_FOLDER.name, output);
        let id = format!("job_{}", environment.job);
        environment.properties.set(p::JOB_ID.name, id);
        environment
    }

    pub fn of_task(&self, task: TaskId, attempt: u32, splits: &[Split]) -> Vec<(String, String)> {
        let (mut properties, job) = (self.properties.clone(), &self.job);
        properties.set(p::MAPS.name, splits.len());
        properties.set(p::TASK_ID.name, format!("task_{job}_{task}"));
        properties.set(
            p::ATTEMPT_ID.name,
            format!("attempt_{job}_{task}_{attempt}"),
        );
        properties.set(p::IS_MAP.name, task.is_map());
        properties.set(p::TASK_PARTITION.name, task.number());
        if let TaskId::Map(number) = task
            && let Some([chunk, ..]) = splits.get(number as usize).map(|it| &it.chunks[..])
        {
            properties.set(p::MAP_INPUT_FILE.name, self.uri(&chunk.file));
            properties.set(p::MAP_INPUT_START.name, chunk.start);
            properties.set(p::MAP_INPUT_LENGTH.name, chunk.length);
        }

        let defaults = p::IN_DEFAULT_FILES.iter().map(|it| it.name);
        let mut variables = Vec::new();
        for name in defaults.chain(properties.names()) {
            let value = properties.find(name).unwrap_or_default();
            let value: String = value.chars().take(self.value_limit).collect();
            let alias = p::alias_of(name).filter(|_| is_set_by_task(name, task));
            for name in [Some(name), alias].into_iter().flatten() {
                variables.push((variable_name(name), value.clone()));
            }
        }
        variables.extend(self.variables.iter().cloned());
        variables
    }

    fn uri(&self, file: &str) -> String {
        let folder = if file.starts_with('/') {
            ""
        } else {
            &self.folder
        };
        format!("file:{}", path::normalize(&path::join(folder, file)))
    }
}

/// Only these also go by their deprecated names, such as `map_input_file`. The job's own properties
/// do not, even if `-D` used such a name.
fn is_set_by_task(name: &str, task: TaskId) -> bool {
    let of_any_task = [
        p::JOB_ID,
        p::TASK_ID,
        p::ATTEMPT_ID,
        p::IS_MAP,
        p::TASK_PARTITION,
        p::MAP_INPUT_FILE,
        p::MAP_INPUT_START,
        p::MAP_INPUT_LENGTH,
    ];
    of_any_task.iter().any(|it| it.name == name) || name == p::MAPS.name && !task.is_map()
}

fn variable_name(property: &str) -> String {
    property.replace(|character: char| !character.is_ascii_alphanumeric(), "_")
}
