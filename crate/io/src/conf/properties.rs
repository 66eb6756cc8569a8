//! Hadoop's properties, with their defaults and their deprecated names. Picks and Java programs
//! both use this table.
//!
//! The engine reads the `SUPPORTED` ones. It refuses those in `ONLY_AT_DEFAULT`, because they would
//! change Hadoop's bytes. Only the model cluster reads those in `ON_CLUSTER`. The `OTHERS` matter
//! only to a Java program or a streaming job.

use serde::Serialize;

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Property {
    pub name: &'static str,
    pub default: &'static str,
    /// The deprecated name that Hadoop still takes for it.
    pub alias: Option<&'static str>,
}

macro_rules! alias {
    () => {
        None
    };
    ($name:literal) => {
        Some($name)
    };
}

macro_rules! properties {
    ($list:ident: $($constant:ident = $name:literal, $default:literal $(, $alias:literal)?;)*) => {
        $(pub const $constant: Property =
            Property { name: $name, default: $default, alias: alias!($($alias)?) };)*
        pub const $list: &[Property] = &[$($constant),*];
    };
}

properties! {
    SUPPORTED:
    REDUCES = "mapreduce.job.reduces", "1", "mapred.reduce.tasks";
    // Hadoop's default is 1. Ours is the number of cores, which changes no result.
    MAP_THREADS = "mapreduce.local.map.tasks.maximum", "";

    BLOCK_SIZE = "fs.local.block.size", "33554432";
    SPLIT_MIN = "mapreduce.input.fileinputformat.split.minsize", "0", "mapred.min.split.size";
    SPLIT_MAX = "mapreduce.input.fileinputformat.split.maxsize", "", "mapred.max.split.size";
    SPLIT_MIN_PER_NODE = "mapreduce.input.fileinputformat.split.minsize.per.node", "0",
        "mapred.min.split.size.per.node";
    SPLIT_MIN_PER_RACK = "mapreduce.input.fileinputformat.split.minsize.per.rack", "0",
        "mapred.min.split.size.per.rack";
    LINES_PER_MAP = "mapreduce.input.lineinputformat.linespermap", "1",
        "mapred.line.input.format.linespermap";
    KEY_VALUE_SEPARATOR = "mapreduce.input.keyvaluelinerecordreader.key.value.separator", "\t",
        "key.value.separator.in.input.line";
    RECORD_DELIMITER = "textinputformat.record.delimiter", "";
    RECURSIVE = "mapreduce.input.fileinputformat.input.dir.recursive", "false",
        "mapred.input.dir.recursive";
    IGNORE_SUBFOLDERS =
        "mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs", "false";

    SORT_MB = "mapreduce.task.io.sort.mb", "100", "io.sort.mb";
    SORT_BYTES = "shufflescope.sort.buffer.bytes", "0";
    SPILL_PERCENT = "mapreduce.map.sort.spill.percent", "0.80", "io.sort.spill.percent";
    SPILL_LIMIT = "mapreduce.task.spill.files.count.limit", "-1";
    SORT_FACTOR = "mapreduce.task.io.sort.factor", "10", "io.sort.factor";
    COMBINE_MIN_SPILLS = "mapreduce.map.combine.minspills", "3", "min.num.spills.for.combine";
    COMPRESS_MAP_OUTPUT = "mapreduce.map.output.compress", "false", "mapred.compress.map.output";
    MAP_OUTPUT_CODEC = "mapreduce.map.output.compress.codec",
        "org.apache.hadoop.io.compress.DefaultCodec", "mapred.map.output.compression.codec";

    // Hadoop's default is the JVM's maximum heap. Ours is that of -Xmx1g.
    REDUCE_MEMORY = "mapreduce.reduce.memory.totalbytes", "1073741824",
        "mapred.job.reduce.total.mem.bytes";
    SHUFFLE_BUFFER_PERCENT = "mapreduce.reduce.shuffle.input.buffer.percent", "0.70",
        "mapred.job.shuffle.input.buffer.percent";
    SHUFFLE_SINGLE_PERCENT = "mapreduce.reduce.shuffle.memory.limit.percent", "0.25";
    SHUFFLE_MERGE_PERCENT = "mapreduce.reduce.shuffle.merge.percent", "0.66",
        "mapred.job.shuffle.merge.percent";
    REDUCE_BUFFER_PERCENT = "mapreduce.reduce.input.buffer.percent", "0.0",
        "mapred.job.reduce.input.buffer.percent";

    OUTPUT_SEPARATOR = "mapreduce.output.textoutputformat.separator", "\t",
        "mapred.textoutputformat.separator";
    OUTPUT_BASENAME = "mapreduce.output.basename", "part";
    MARK_SUCCESS = "mapreduce.fileoutputcommitter.marksuccessfuljobs", "true";
    COMPRESS_OUTPUT = "mapreduce.output.fileoutputformat.compress", "false",
        "mapred.output.compress";
    OUTPUT_CODEC = "mapreduce.output.fileoutputformat.compress.codec",
        "org.apache.hadoop.io.compress.DefaultCodec", "mapred.output.compression.codec";
    OUTPUT_COMPRESSION_TYPE = "mapreduce.output.fileoutputformat.compress.type", "RECORD",
        "mapred.output.compression.type";
    SEQUENCE_BLOCK_SIZE = "io.seqfile.compress.blocksize", "1000000";
}

properties! {
    ONLY_AT_DEFAULT:
    MAX_LINE_LENGTH = "mapreduce.input.linerecordreader.line.maxlength", "2147483647",
        "mapred.linerecordreader.maxlength";
    PATH_FILTER = "mapreduce.input.pathFilter.class", "", "mapred.input.pathFilter.class";
    SORTER = "map.sort.class", "org.apache.hadoop.util.QuickSort";
    ENCRYPT = "mapreduce.job.encrypted-intermediate-data", "false";
    MEMORY_TO_MEMORY = "mapreduce.reduce.merge.memtomem.enabled", "false";

    // A job's parts are set on the job, never loaded by name.
    INPUT_FORMAT_CLASS = "mapreduce.job.inputformat.class", "", "mapreduce.inputformat.class";
    MAPPER_CLASS = "mapreduce.job.map.class", "", "mapreduce.map.class";
    PARTITIONER_CLASS = "mapreduce.job.partitioner.class", "", "mapreduce.partitioner.class";
    SORT_CLASS = "mapreduce.job.output.key.comparator.class", "",
        "mapred.output.key.comparator.class";
    GROUPING_CLASS = "mapreduce.job.output.group.comparator.class", "",
        "mapred.output.value.groupfn.class";
    COMBINER_CLASS = "mapreduce.job.combine.class", "", "mapreduce.combine.class";
    COMBINER_GROUPING_CLASS = "mapreduce.job.combiner.group.comparator.class", "";
    REDUCER_CLASS = "mapreduce.job.reduce.class", "", "mapreduce.reduce.class";
    OUTPUT_FORMAT_CLASS = "mapreduce.job.outputformat.class", "", "mapreduce.outputformat.class";
}

properties! {
    ON_CLUSTER:
    HDFS_BLOCK_SIZE = "dfs.blocksize", "134217728", "dfs.block.size";
    REPLICATION = "dfs.replication", "3";
    MASTER_MEMORY = "yarn.app.mapreduce.am.resource.mb", "1536";
    MASTER_ATTEMPTS = "mapreduce.am.max-attempts", "2";
    // Hadoop's default is -1, which means enough for the heap in the JVM's options, or else 1024.
    MAP_MEMORY = "mapreduce.map.memory.mb", "-1", "mapred.job.map.memory.mb";
    MAP_JVM_OPTIONS = "mapreduce.map.java.opts", "", "mapred.map.child.java.opts";
    MAP_ATTEMPTS = "mapreduce.map.maxattempts", "4", "mapred.map.max.attempts";
    MAP_SPECULATION = "mapreduce.map.speculative", "true", "mapred.map.tasks.speculative.execution";
    REDUCE_CONTAINER_MEMORY = "mapreduce.reduce.memory.mb", "-1", "mapred.job.reduce.memory.mb";
    REDUCE_JVM_OPTIONS = "mapreduce.reduce.java.opts", "", "mapred.reduce.child.java.opts";
    REDUCE_ATTEMPTS = "mapreduce.reduce.maxattempts", "4", "mapred.reduce.max.attempts";
    REDUCE_SPECULATION = "mapreduce.reduce.speculative", "true",
        "mapred.reduce.tasks.speculative.execution";
    SLOW_START = "mapreduce.job.reduce.slowstart.completedmaps", "0.05",
        "mapred.reduce.slowstart.completed.maps";
    COPIERS = "mapreduce.reduce.shuffle.parallelcopies", "5", "mapred.reduce.parallel.copies";
    // The model refuses these three unless they are at their defaults.
    UBER = "mapreduce.job.ubertask.enable", "false";
    MAP_FAILURES = "mapreduce.map.failures.maxpercent", "0", "mapred.max.map.failures.percent";
    REDUCE_FAILURES = "mapreduce.reduce.failures.maxpercent", "0",
        "mapred.max.reduce.failures.percent";
}

properties! {
    OTHERS:
    FILE_SYSTEM = "fs.defaultFS", "file:///", "fs.default.name";
    TEMPORARY_FOLDER = "hadoop.tmp.dir", "/tmp/hadoop-${user.name}";
    FILE_BUFFER_SIZE = "io.file.buffer.size", "4096";
    FRAMEWORK = "mapreduce.framework.name", "local";
    JOB_TRACKER = "mapreduce.jobtracker.address", "", "mapred.job.tracker";

    JOB_ID = "mapreduce.job.id", "", "mapred.job.id";
    JOB_NAME = "mapreduce.job.name", "", "mapred.job.name";
    JAR = "mapreduce.job.jar", "", "mapred.jar";
    QUEUE = "mapreduce.job.queuename", "default", "mapred.job.queue.name";
    MAPS = "mapreduce.job.maps", "2", "mapred.map.tasks";
    MAX_COUNTERS = "mapreduce.job.counters.max", "120";
    INPUT_FOLDERS = "mapreduce.input.fileinputformat.inputdir", "", "mapred.input.dir";
    OUTPUT_FOLDER = "mapreduce.output.fileoutputformat.outputdir", "", "mapred.output.dir";
    CACHE_ARCHIVES = "mapreduce.job.cache.archives", "", "mapred.cache.archives";
    CACHE_FILES = "mapreduce.job.cache.files", "", "mapred.cache.files";
    LOCAL_CACHE_FILES = "mapreduce.job.cache.local.files", "", "mapred.cache.localFiles";
    PARTITION_FILE = "mapreduce.totalorderpartitioner.path", "", "total.order.partitioner.path";
    MAP_KEY_CLASS = "mapreduce.map.output.key.class", "", "mapred.mapoutput.key.class";
    MAP_VALUE_CLASS = "mapreduce.map.output.value.class", "", "mapred.mapoutput.value.class";
    OUTPUT_KEY_CLASS = "mapreduce.job.output.key.class", "", "mapred.output.key.class";
    OUTPUT_VALUE_CLASS = "mapreduce.job.output.value.class", "", "mapred.output.value.class";
    KEY_FIELD_SEPARATOR = "mapreduce.map.output.key.field.separator", "\t",
        "map.output.key.field.separator";
    KEY_COMPARATOR_OPTIONS = "mapreduce.partition.keycomparator.options", "",
        "mapred.text.key.comparator.options";
    KEY_PARTITIONER_OPTIONS = "mapreduce.partition.keypartitioner.options", "",
        "mapred.text.key.partitioner.options";

    TASK_TIMEOUT = "mapreduce.task.timeout", "600000", "mapred.task.timeout";
    TASK_ID = "mapreduce.task.id", "", "mapred.tip.id";
    ATTEMPT_ID = "mapreduce.task.attempt.id", "", "mapred.task.id";
    IS_MAP = "mapreduce.task.ismap", "", "mapred.task.is.map";
    TASK_PARTITION = "mapreduce.task.partition", "", "mapred.task.partition";
    TASK_OUTPUT_FOLDER = "mapreduce.task.output.dir", "", "mapred.work.output.dir";
    MAP_INPUT_FILE = "mapreduce.map.input.file", "", "map.input.file";
    MAP_INPUT_START = "mapreduce.map.input.start", "", "map.input.start";
    MAP_INPUT_LENGTH = "mapreduce.map.input.length", "", "map.input.length";
}

/// Those whose defaults stand in Hadoop's `core-default.xml` and `mapred-default.xml`, where
/// `Configuration.get` and `${…}` find them. Any other default is known only to the code that
/// reads the property.
pub const IN_DEFAULT_FILES: &[Property] = &[
    REDUCES,
    SPLIT_MIN,
    LINES_PER_MAP,
    SORT_MB,
    SPILL_PERCENT,
    SPILL_LIMIT,
    SORT_FACTOR,
    COMPRESS_MAP_OUTPUT,
    MAP_OUTPUT_CODEC,
    SHUFFLE_BUFFER_PERCENT,
    SHUFFLE_SINGLE_PERCENT,
    SHUFFLE_MERGE_PERCENT,
    REDUCE_BUFFER_PERCENT,
    COMPRESS_OUTPUT,
    OUTPUT_CODEC,
    OUTPUT_COMPRESSION_TYPE,
    SEQUENCE_BLOCK_SIZE,
    SORTER,
    ENCRYPT,
    FILE_SYSTEM,
    TEMPORARY_FOLDER,
    FILE_BUFFER_SIZE,
    FRAMEWORK,
    QUEUE,
    MAPS,
    MAX_COUNTERS,
    MAP_ATTEMPTS,
    MAP_SPECULATION,
    REDUCE_ATTEMPTS,
    REDUCE_SPECULATION,
    TASK_TIMEOUT,
];

/// Finds a property that the engine reads or refuses, by its name or its deprecated name.
pub fn find(name: &str) -> Option<&'static Property> {
    let mut all = SUPPORTED.iter().chain(ONLY_AT_DEFAULT);
    all.find(|property| property.name == name || property.alias == Some(name))
}

/// The deprecated name of a property.
pub fn alias_of(name: &str) -> Option<&'static str> {
    all().find(|property| property.name == name)?.alias
}

/// The name that has replaced a deprecated one.
pub fn renamed(name: &str) -> Option<&'static str> {
    let property = all().find(|property| property.alias == Some(name))?;
    Some(property.name)
}

fn all() -> impl Iterator<Item = &'static Property> {
    [SUPPORTED, ONLY_AT_DEFAULT, ON_CLUSTER, OTHERS]
        .into_iter()
        .flatten()
}
