//! A streaming job, built from its options as Hadoop's `StreamJob` builds it.

use std::cell::{Ref, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use cluster::{ClusterJob, History};
use hadoop_io::conf::{Property, properties as p};
use hadoop_io::fs::FileSystem;
use hadoop_io::key_fields::KeyFields;
use hadoop_io::writable::{BuiltInType, Comparator};
use hadoop_io::{InputLine, Result};
use runner::job::{Job, Mapper, Reducer};
use runner::{FrontEnd, MapResources, Outcome, Plan, Progress, Run, Worker};
use shuffle::merge::MapOutput;
use shuffle::partition::HashPartitioner;
use shuffle::settings::{Api, Settings};
use shuffle::split::{self, Split};
use shuffle::task::{Task, TaskId};

use crate::aggregate::Aggregate;
use crate::classes::{self, Code, KeyFieldPartitioner};
use crate::context::Context;
use crate::formats::{self, PairCheck};
use crate::identity::Identity;
use crate::pipe::Pipe;
use crate::reducer::PipeReducer;
use crate::{
    Input, OptionFault, Options, PairTypes, Program, Properties, Protocol, Role, StreamingProblem,
    Surroundings, Transcript, names,
};

pub struct StreamingJob {
    pub options: Options,
    pub parts: Parts,
    pub job: Job,
    pub cluster: Option<ClusterJob>,
    /// For a trial on the cluster: a reducer takes the maps' outputs in the order of their numbers.
    pub fetches_in_order: bool,
    pub(crate) context: Rc<Context>,
}

/// What the options have chosen.
#[derive(Debug, Clone)]
pub struct Parts {
    pub input: Input,
    /// Those of the mapper, the combiner and the reducer that are commands.
    pub programs: Vec<Program>,
    pub map_protocol: Protocol,
    pub reduce_protocol: Protocol,
    pub shuffled: PairTypes,
    /// Each is set if the job uses `KeyFieldBased…` for it.
    pub comparator: Option<KeyFields>,
    pub partitioner: Option<KeyFields>,
}

impl Parts {
    pub fn program(&self, role: Role) -> Option<&Program> {
        self.programs.iter().find(|program| program.role == role)
    }
}

impl StreamingJob {
    pub fn new(options: Options, fs: &dyn FileSystem, surroundings: Surroundings) -> Result<Self> {
        let properties = &options.properties;
        classes::refuse_others(properties)?;
        for file in &options.files {
            if fs.status(&file.path)?.is_none() {
                let path = file.path.clone();
                return Err(OptionFault::NoSuchFile { path }.of("-files"));
            }
        }
        let conf = properties.configuration()?;
        let mut settings = Settings {
            api: Api::Old,
            ..Settings::read(&conf)?
        };
        let cluster = surroundings
            .cluster
            .as_ref()
            .map(|it| ClusterJob::new(it, &conf));
        let cluster = cluster.transpose()?.inspect(|it| it.adjust(&mut settings));
        let has_reducers = settings.reducers > 0;

        let input = Input::named(options.input_format.as_deref())?;
        let files = split::list_files(fs, &options.inputs, &settings.splits)?;
        input.adjust(&mut settings.splits, &files);
        let (input_format, input_types) = input.build(fs, &files)?;

        let named = |role, text: Option<_>| text.map(|text| Code::named(role, text)).transpose();
        let mapper = named(Role::Mapper, options.mapper.as_deref())?.unwrap_or(Code::Identity);
        let reducer = options.reducer.as_deref().filter(|_| has_reducers);
        let reducer = named(Role::Reducer, reducer)?.unwrap_or(Code::Identity);
        let combiner = match reducer {
            Code::Aggregate => Some(reducer),
            _ => named(Role::Combiner, options.combiner.as_deref())?,
        };

        let map_protocol = Protocol::of_mapper(properties, input == Input::DEFAULT)?;
        let reduce_protocol = Protocol::of_reducer(properties)?;
        let declared = |code: Code, property, protocol: &Protocol| {
            (code.is_command() || properties.is_set(property)).then(|| protocol.output_types())
        };
        let (shuffled, output_types) = pair_types(
            properties,
            declared(mapper, names::MAP_OUTPUT, &map_protocol),
            declared(reducer, names::REDUCE_OUTPUT, &reduce_protocol),
            has_reducers,
        )?;
        let (output_format, to_output) = formats::output_format(&options, &conf, output_types)?;
        let to_shuffle = PairCheck::Shuffle(shuffled);

        let comparator = classes::key_field_comparator(properties, p::SORT_CLASS)?;
        if comparator.is_some() && shuffled.key != BuiltInType::Text {
            let class = properties.get(p::SORT_CLASS);
            return Err(OptionFault::unsupported(p::SORT_CLASS.name, &class));
        }
        let partitioner = classes::key_field_partitioner(properties)?;

        let context = Rc::new(Context::new(&options, surroundings, cluster.as_ref())?);
        let programs = RefCell::new(Vec::new());
        let pipe = |role, text, protocol: &Protocol, check| {
            let program = Program::new(role, text, &options.files, fs);
            programs.borrow_mut().push(program.clone());
            let (context, protocol) = (context.clone(), protocol.clone());
            Pipe {
                context,
                program,
                protocol,
                check,
            }
        };
        let build_mapper = |check| -> Box<dyn Mapper> {
            let types = input_types;
            match mapper {
                Code::Command(text) => Box::new(pipe(Role::Mapper, text, &map_protocol, check)),
                _ => Box::new(Identity { types, check }),
            }
        };
        let build_reducer = |role, code, check| -> Box<dyn Reducer> {
            match code {
                Code::Command(text) => Box::new(PipeReducer {
                    pipe: pipe(role, text, &reduce_protocol, check),
                    shuffled,
                }),
                Code::Identity => Box::new(Identity {
                    types: shuffled,
                    check,
                }),
                Code::Aggregate => Box::new(Aggregate {
                    shuffled,
                    is_combiner: role == Role::Combiner,
                }),
            }
        };

        // The old API groups by `compareTo`, so keys that only sort as equal stay apart.
        let natural: Rc<dyn Comparator> = Rc::new(shuffled.key);
        let job = Job {
            settings,
            inputs: options.inputs.clone(),
            output: options.output.clone(),
            input_format,
            mapper: build_mapper(if has_reducers { to_shuffle } else { to_output }),
            partitioner: match partitioner.clone() {
                Some(fields) => Box::new(KeyFieldPartitioner(fields)),
                None => Box::new(HashPartitioner),
            },
            sort: (comparator.clone()).map_or(natural.clone(), |fields| Rc::new(fields)),
            grouping: natural.clone(),
            combiner: combiner
                .map(|code| build_reducer(Role::Combiner, code, PairCheck::Combined(shuffled))),
            combiner_grouping: Some(natural),
            reducer: build_reducer(Role::Reducer, reducer, to_output),
            output_format,
        };
        let parts = Parts {
            input,
            programs: programs.into_inner(),
            map_protocol,
            reduce_protocol,
            shuffled,
            comparator,
            partitioner,
        };
        Ok(Self {
            options,
            parts,
            job,
            cluster,
            fetches_in_order: false,
            context,
        })
    }

    /// Runs every task on this thread, and commits the job.
    pub fn run(
        &self,
        plan: Plan,
        fs: &dyn FileSystem,
        on_progress: &dyn Fn(Progress),
    ) -> Result<(Outcome<StreamingProblem>, Option<History>)> {
        self.context.splits.replace(plan.splits.clone());
        let worker = Worker {
            front_end: self,
            settings: &self.job.settings,
            fs,
            observer: self.context.surroundings.observer.as_deref(),
        };
        let (mut outcome, history) =
            cluster::run_anywhere(self.cluster.as_ref(), plan, &worker, on_progress)?;
        outcome.run.commit();
        // A task that ran twice would seem to have had its lines twice.
        let mut transcripts = self.context.transcripts.borrow_mut();
        transcripts.retain(|it| self.attempt_at(it.task) == (it.task, it.attempt));
        transcripts.sort_by_key(|it| (!it.task.is_map(), it.task.number()));
        Ok((outcome, history))
    }

    /// By group and name, summed over the tasks that succeeded.
    pub fn counters(&self, run: &Run) -> BTreeMap<(String, String), i64> {
        let reports = self.context.reports.borrow();
        let succeeded = run.tasks().filter(|task| task.succeeded);
        let mut sums = BTreeMap::<_, i64>::new();
        for (name, &amount) in succeeded
            .flat_map(|task| reports.get(&self.attempt_at(task.id)))
            .flat_map(|it| &it.counters)
        {
            let sum = sums.entry(name.clone()).or_default();
            *sum = sum.wrapping_add(amount);
        }
        sums
    }

    pub fn is_sandboxed(&self) -> bool {
        self.context.surroundings.shell.is_sandbox()
    }

    /// The last status that a task has reported.
    pub fn status(&self, task: TaskId) -> Option<String> {
        self.context
            .reports
            .borrow()
            .get(&self.attempt_at(task))?
            .status
            .clone()
    }

    /// The attempt that counts, or else the first.
    fn attempt_at(&self, task: TaskId) -> (TaskId, u32) {
        let committed = self.context.committed.borrow();
        (task, committed.get(&task).copied().unwrap_or(0))
    }

    /// The first runs of each command, in the order of the tasks. Each task has one attempt here.
    pub fn transcripts(&self) -> Ref<'_, [Transcript]> {
        Ref::map(self.context.transcripts.borrow(), Vec::as_slice)
    }

    /// Reads a split again, as far as its record with this number.
    pub fn quote_record(
        &self,
        fs: &dyn FileSystem,
        split: &Split,
        number: u64,
    ) -> Option<InputLine> {
        let settings = &self.job.settings.splits;
        // Other records may have line ends in them, and so are not numbered as the lines are.
        if !matches!(self.parts.input, Input::Text(_)) || settings.record_delimiter.is_some() {
            return None;
        }
        let format = &self.job.input_format;
        let mut reader = format.reader(fs, split, settings).ok()?;
        for _ in 0..number {
            reader.advance().ok()?;
        }
        format.quote(fs, reader.position()?, settings)
    }
}

impl FrontEnd for StreamingJob {
    type Thrown = StreamingProblem;

    /// A command reads ahead, so the record that the task has reached is not the one to blame.
    fn run_map(&self, task: &Task, split: &Split, resources: MapResources) -> Result<()> {
        let result = self.job.run_map(task, split, resources);
        let record = self.context.failed_record.take();
        result.map_err(|error| {
            error.at_line(record.and_then(|it| self.quote_record(task.fs, split, it)))
        })
    }

    fn run_reduce(&self, task: &Task, maps: &[MapOutput]) -> Result<()> {
        let maps = MapOutput::in_order_if(self.fetches_in_order, maps);
        self.job.run_reduce(task, &maps)
    }

    fn commit(&self, task: &Task) -> Result<()> {
        self.context
            .committed
            .borrow_mut()
            .insert(task.id, task.attempt);
        Ok(())
    }

    fn diagnostics(&self, thrown: &StreamingProblem) -> String {
        thrown.exception().unwrap_or_else(|| thrown.to_string())
    }

    fn describe(&self, thrown: Box<dyn std::error::Error>) -> StreamingProblem {
        StreamingProblem::unbox(thrown)
    }

    /// Each of the other tasks would take as long to hang or to flood.
    fn ends_the_job(&self, thrown: &StreamingProblem) -> bool {
        matches!(
            thrown,
            StreamingProblem::CommandSilent { .. } | StreamingProblem::CommandFlooded { .. }
        )
    }
}

/// The types of the shuffle and of the output. A command declares its own. Those of the shuffle are
/// otherwise the output's, which is why a job with a reducer command needs a mapper that writes text.
fn pair_types(
    properties: &Properties,
    of_mapper: Option<PairTypes>,
    of_reducer: Option<PairTypes>,
    has_reducers: bool,
) -> Result<(PairTypes, PairTypes)> {
    let read = |key: Property, value: Property, default: PairTypes| -> Result<PairTypes> {
        let one = |property: Property, default| match properties.find(property.name) {
            None => Ok(default),
            Some(class) => formats::type_named(class.trim())
                .ok_or_else(|| OptionFault::unsupported(property.name, &class)),
        };
        Ok(PairTypes {
            key: one(key, default.key)?,
            value: one(value, default.value)?,
        })
    };
    let output = match of_reducer.or(of_mapper.filter(|_| !has_reducers)) {
        Some(types) => types,
        None => read(
            p::OUTPUT_KEY_CLASS,
            p::OUTPUT_VALUE_CLASS,
            PairTypes::OFFSET_AND_LINE,
        )?,
    };
    let shuffled = match of_mapper {
        Some(types) => types,
        None => read(p::MAP_KEY_CLASS, p::MAP_VALUE_CLASS, output)?,
    };
    Ok((shuffled, output))
}
