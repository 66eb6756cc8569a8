// Small jobs that each show one thing that a cluster does. Their programs are in `cluster/probes`.
//
// A probe has either a `program`, or the options of a `streaming` job. Its `files` are put into HDFS with its
// `blockSize`, and its `conf` is given to the job with -D.

const MIN_SIZE = "mapreduce.input.fileinputformat.split.minsize";
const MAX_SIZE = "mapreduce.input.fileinputformat.split.maxsize";
const MAP_ONLY = { "mapreduce.job.reduces": 0 };

/** Where speculation and an early reducer's preemption are possible, the number of attempts is left to chance. */
export const REPEATABLE = {
  "mapreduce.map.speculative": false,
  "mapreduce.reduce.speculative": false,
  "mapreduce.job.reduce.slowstart.completedmaps": 1,
};

/** Numbered lines of `width` bytes each, with the line end. */
function lines(count, width) {
  return Array.from({ length: count }, (_, index) => `${`${index}`.padEnd(width - 1, ".")}\n`).join("");
}

const ONE_FILE = { "a.txt": "river\nsea\nriver\n" };
const TWO_FILES = { ...ONE_FILE, "b.txt": "sea\nhill\n" };

const FAILS_ONCE = `awk 'BEGIN { n = split(ENVIRON["mapreduce_task_attempt_id"], id, "_") }
  { print $0 "\\tattempt " id[n] }
  END { exit id[n] == 0 }'
`;

export const PROBES = {
  "splits-by-block": {
    program: "Splits",
    blockSize: 512,
    files: {
      "crossing.txt": lines(11, 100),
      "empty.txt": "",
      "on-the-edge.txt": lines(8, 128),
      "within-slop.txt": lines(7, 80),
    },
  },
  "splits-above-block": {
    program: "Splits",
    blockSize: 512,
    files: { "a.txt": lines(26, 100) },
    conf: { [MIN_SIZE]: 1200 },
  },
  "splits-below-block": {
    program: "Splits",
    blockSize: 1024,
    files: { "a.txt": lines(15, 100) },
    conf: { [MAX_SIZE]: 600 },
  },
  "old-api-two-maps": { program: "OldSplits", files: { "a.txt": lines(5, 101) } },
  "old-api-by-block": { program: "OldSplits", blockSize: 512, files: { "a.txt": lines(7, 200) } },
  "streaming-two-maps": { streaming: ["-mapper", "cat"], files: { "a.txt": lines(7, 10) }, conf: MAP_ONLY },
  "combined-into-one": {
    program: "CombinedSplits",
    blockSize: 512,
    files: { "a.txt": lines(11, 100), "b.txt": lines(2, 50), "empty.txt": "" },
  },
  "combined-by-block": {
    program: "CombinedSplits",
    blockSize: 512,
    files: { "a.txt": lines(8, 128), "b.txt": lines(2, 50) },
    conf: { [MAX_SIZE]: 512 },
  },

  statics: { program: "Statics", files: TWO_FILES, conf: { "probe.fail.m1": 1 } },

  "third-attempts-succeed": {
    program: "Retries",
    files: TWO_FILES,
    conf: { "probe.fail.m0": 2, "probe.fail.r0": 2 },
  },
  "map-out-of-attempts": {
    program: "Retries",
    files: ONE_FILE,
    conf: { "probe.fail.m0": 2, "mapreduce.map.maxattempts": 2 },
  },
  "reduce-out-of-attempts": {
    program: "Retries",
    files: ONE_FILE,
    conf: { "probe.fail.r0": 2, "mapreduce.reduce.maxattempts": 2 },
  },
  "map-only-retried": { program: "Retries", files: ONE_FILE, conf: { ...MAP_ONLY, "probe.fail.m0": 1 } },
  // Map 0 has committed its file long before the fourth attempt of map 1 fails.
  "map-only-fails": { program: "Retries", files: TWO_FILES, conf: { ...MAP_ONLY, "probe.fail.m1": 4 } },
  "streaming-retried": {
    streaming: ["-mapper", "sh fails-once.sh"],
    scripts: { "fails-once.sh": FAILS_ONCE },
    files: ONE_FILE,
    conf: { ...MAP_ONLY, "mapreduce.job.maps": 1 },
  },

  "direct-files": { program: "DirectFiles", files: ONE_FILE, conf: { "probe.fail.m0": 1 } },
  "direct-file-exists": {
    program: "DirectFiles",
    files: ONE_FILE,
    conf: { "probe.fail.m0": 1, "probe.overwrite": false, "mapreduce.map.maxattempts": 2 },
  },
  "work-files": { program: "WorkFiles", files: ONE_FILE, conf: { "probe.fail.m0": 1 } },
  "named-outputs": { program: "NamedOutputs", files: ONE_FILE, conf: { "probe.fail.r0": 1 } },
};
