//! The experiments on a Java program, whose answer is all the files that it leaves.

use cluster::Cluster;
use hadoop_io::conf::properties::{HDFS_BLOCK_SIZE, MAPS, Property};
use hadoop_io::fs::path;
use hadoop_io::sequence::is_sequence_file;
use inspect::program::{JavaJob, ProgramRun};
use inspect::{Inspector, Watch};
use java_compiler::model::{Class, Field};
use java_hadoop::{Ending, Experiment, Halt, Launch, Override, Parts};
use java_lint::{Mistake, Pitfall};
use runner::{Difference, DifferenceCause};

use super::ProgramReview;
use super::copies::{LATER_MILLIS, LENIENT_BUDGET, Original, SAMPLE_SIZES};
use crate::comparison::{
    Answer, Contrast, Experiments, ONE_ATTEMPT, compare, is_cluster_fault, without_faults,
};
use crate::output::{has_floats, show_pair};

/// Trying a field costs a run.
const MAX_FIELDS: usize = 8;

/// A run on the local runner is compared only to confirm what the source shows about a static field.
pub fn check(review: &mut ProgramReview) {
    let original = review.original.clone();
    let suspects = Vec::from_iter(review.found.iter().filter_map(shared_field));
    let is_on_cluster = original.launch.cluster.is_some();
    let is_small = original.sizes.fits(SAMPLE_SIZES[0]) && !original.typed.is_cut.get();
    if !is_small || review.jobs.is_empty() || (!is_on_cluster && suspects.is_empty()) {
        return;
    }
    let copies = WholeCopies {
        original: &original,
        cluster: original.launch.cluster.clone().unwrap_or_default(),
        fields: static_fields(&original, &suspects),
    };
    // At the same time, both runners would draw the same random numbers.
    let on_cluster = copies.run(copies.on_cluster(), LATER_MILLIS);
    let Some(difference) = on_cluster.and_then(|answer| compare(&answer, &copies)) else {
        return;
    };

    let field = blamed_field(&difference, &copies.fields);
    let is_about_it = |it: &&mut Pitfall| field.is_some_and(|f| shared_field(it) == Some(f.name));
    if let Some(known) = review.found.iter_mut().find(is_about_it) {
        known.confirmed_by = Some(difference);
    } else if is_on_cluster {
        let mistake = Mistake::DiffersOnCluster { difference };
        // In a chain, any of the jobs may be the one.
        let parts = match &review.jobs[..] {
            [only] => only.clone(),
            _ => Parts::default(),
        };
        review.add(match field {
            Some(field) => Some(Pitfall::at(mistake, field.span.location())),
            None => java_lint::locate(original.program, mistake, &parts),
        });
    }
}

fn shared_field(pitfall: &Pitfall) -> Option<&str> {
    match &pitfall.mistake {
        Mistake::StaticAcrossJvms { name, .. } | Mistake::StaticAcrossTasks { name, .. } => {
            Some(name)
        }
        _ => None,
    }
}

/// Those that can change, starting with the ones that the source gives reason to suspect.
fn static_fields(original: &Original, suspects: &[&str]) -> Vec<&'static Field> {
    let classes = original.program.world.used_classes().into_iter();
    let fields = classes.flat_map(|class| &class.members().fields).copied();
    let is_constant = |class: &'static Class| {
        class.primitive.is_some() || class.name == "java.lang.String" || class.is_enum()
    };
    let mut fields = Vec::from_iter(fields.filter(|field| {
        field.is_static && !field.name.is_empty() && !(field.is_final && is_constant(field.class()))
    }));
    fields.sort_by_key(|field| (!suspects.contains(&field.name), field.is_final));
    fields.truncate(MAX_FIELDS);
    fields
}

fn name_of(field: &Field) -> String {
    format!("{}.{}", field.owner.simple_name(), field.name)
}

fn blamed_field(difference: &Difference, fields: &[&'static Field]) -> Option<&'static Field> {
    let DifferenceCause::Statics { field: Some(name) } = &difference.cause else {
        return None;
    };
    fields.iter().copied().find(|it| name_of(it) == *name)
}

/// Copies that read all the input. Their clock stands still, so timing a job makes no difference.
struct WholeCopies<'a> {
    original: &'a Original,
    cluster: Cluster,
    fields: Vec<&'static Field>,
}

impl WholeCopies<'_> {
    fn on_cluster(&self) -> Launch {
        Launch {
            cluster: Some(self.cluster.clone()),
            budget: Some(LENIENT_BUDGET),
            ..self.original.launch.clone()
        }
    }

    fn launch_without(&self, contrast: Contrast) -> Launch {
        let mut launch = self.on_cluster();
        launch.experiment = Experiment {
            fetches_in_order: true,
            runs_in_turn: contrast >= Contrast::TaskOrder,
            spills_at_once: contrast >= Contrast::Spills,
            separates_statics: contrast == Contrast::Names,
            shared_field: None,
        };
        let set = |(property, value): (Property, &str)| Override {
            job: None,
            name: property.name.into(),
            value: value.into(),
        };
        match contrast {
            Contrast::FetchOrder | Contrast::TaskOrder | Contrast::Spills => {}
            Contrast::Attempts => {
                launch.cluster = launch.cluster.map(without_faults);
                launch.overrides.extend(ONE_ATTEMPT.map(set));
            }
            Contrast::Splits => {
                launch.cluster = Some(Cluster {
                    nodes: 1,
                    node_memory_mb: self.cluster.node_memory_mb,
                    ..Cluster::default()
                });
                (launch.overrides).extend([(HDFS_BLOCK_SIZE, ""), (MAPS, "1")].map(set));
            }
            Contrast::Names | Contrast::Statics => launch.cluster = None,
        }
        launch
    }

    fn run(&self, launch: Launch, delay_millis: f64) -> Option<Answer> {
        let original = self.original;
        let (program, now) = (original.program.afresh(), original.now_millis);
        let run = original.run(program, launch, Watch::Nothing, now + delay_millis);
        answer_of(&run.ok()?)
    }
}

impl Experiments for WholeCopies<'_> {
    fn without(&self, contrast: Contrast) -> Option<Answer> {
        self.run(self.launch_without(contrast), 0.0)
    }

    fn later(&self) -> Option<Answer> {
        self.run(self.launch_without(Contrast::Statics), LATER_MILLIS)
    }

    /// If it takes several fields, this is the first that makes any difference.
    fn field_between(&self, separate: &Answer, local: &Answer) -> Option<String> {
        let mut in_part = None;
        for field in &self.fields {
            let mut launch = self.launch_without(Contrast::Names);
            launch.experiment.shared_field = Some((field.owner.name.into(), field.name.into()));
            match self.run(launch, 0.0) {
                Some(shared) if !shared.differs_from(local) => return Some(name_of(field)),
                Some(shared) if shared.differs_from(separate) => in_part = in_part.or(Some(field)),
                _ => {}
            }
        }
        in_part.map(|field| name_of(field))
    }
}

/// `None` if the cluster has refused or failed a job, or if the program needs what we lack.
fn answer_of(run: &ProgramRun) -> Option<Answer> {
    let report = &run.report;
    let failures = || report.jobs.iter().filter_map(|job| job.failure.as_ref());
    let has_thrown = match &report.ending {
        Ending::Exit { .. }
        | Ending::Halt {
            halt: Halt::Exit(_),
            ..
        } => false,
        Ending::Uncaught { exception } if !exception.text.contains("hadoop.yarn.") => true,
        _ => return None,
    };
    if failures().any(is_cluster_fault) {
        return None;
    }

    let mut answer = Answer::default();
    answer.has_failed = has_thrown || failures().next().is_some();
    let jobs = Vec::from_iter(run.inspectors.iter().flatten());
    jobs.iter()
        .for_each(|job| answer.add_job(&job.run, job.history()));
    let java = jobs.last()?.subject::<JavaJob>()?;
    answer.output.has_floats = (jobs.iter().filter_map(|job| job.subject())).any(has_floats);

    let passed_on = passed_on(run);
    let changes = &run.changes;
    for (name, file) in changes.files.iter().chain(&changes.appended) {
        // A driver writes a SequenceFile for its own jobs, such as the sampled keys of a partitioner.
        let is_working_file = passed_on.iter().any(|folder| is_within(name, folder))
            || path::name(name).starts_with(['_', '.'])
            || (changes.loose.contains(name) && is_sequence_file(file));
        if !is_working_file {
            answer.add_file(name, file, &show_pair(java));
        }
    }
    Some(answer)
}

/// The output folders that a later job has read. Only what comes of them is the answer.
fn passed_on(run: &ProgramRun) -> Vec<&str> {
    let reads = |job: &Inspector, folder| {
        let mut chunks = job.run.splits.iter().flat_map(|split| &split.chunks);
        chunks.any(|chunk| is_within(&chunk.file, folder))
    };
    let folders = (run.report.jobs.iter().enumerate())
        .filter_map(|(number, job)| Some((number, job.output_folder.as_deref()?)));
    let mut passed_on = Vec::new();
    for (number, folder) in folders {
        // A loop may write to the same folder again.
        passed_on.retain(|earlier| *earlier != folder);
        let mut later = run.inspectors[number + 1..].iter().flatten();
        passed_on.extend(later.any(|job| reads(job, folder)).then_some(folder));
    }
    passed_on
}

fn is_within(file: &str, folder: &str) -> bool {
    (file.strip_prefix(folder)).is_some_and(|rest| rest.starts_with('/'))
}
