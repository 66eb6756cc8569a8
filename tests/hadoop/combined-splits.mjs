// node tests/hadoop/combined-splits.mjs [--record]
// Asks Hadoop's CombineFileInputFormat how it groups blocks by node and rack, for seeded files and replicas.
// Checks that the recording holds its answers, or writes them into it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { clusterClasspath } from "./mini-cluster.mjs";
import { SeededRandom } from "./seeded-random.mjs";

const RECORDING = fileURLToPath(
  new URL("../../crate/shuffle/tests/recorded/combined-splits.json", import.meta.url),
);
const CASES = 48;

// A HashMap holds these names in ascending order, which is not true of "node1" or "/rack1".
const HOSTS = ["node01", "node02", "node03", "node04", "node05", "node06"];
const RACKS = ["/rack001", "/rack002", "/rack003"];
/** Where Hadoop puts the block that it makes up for an empty file. */
const DEFAULT_RACK = "/default-rack";
const rackOfHost = Object.fromEntries(HOSTS.map((host, index) => [host, RACKS[index % RACKS.length]]));

/** Each gives objects other identity hashes, so an answer that depends on them is noticed. */
const HASH_MODES = [5, 2, 3];

function randomCase(seed) {
  const random = new SeededRandom(seed);
  const blockSize = random.pick([100, 128, 250]);
  const hosts = HOSTS.slice(0, random.int(3, HOSTS.length));
  const replication = random.int(1, 3);
  const placeBlock = () => {
    const free = [...hosts];
    return random.list(replication, replication, () => free.splice(random.int(0, free.length - 1), 1)[0]);
  };
  const files = random.list(2, 6, (index) => {
    const lengths = [random.int(1, blockSize), random.int(1, 3) * blockSize, random.int(1, 4 * blockSize)];
    const length = random.chance(0.12) ? 0 : random.pick(lengths);
    const replicas = Array.from({ length: Math.ceil(length / blockSize) }, placeBlock);
    return { name: `f${index}`, length, splittable: random.chance(0.8), replicas };
  });

  // Hadoop refuses a minimum that is above the next larger limit.
  const maxSize = random.chance(0.25) ? 0 : Math.round(blockSize * random.pick([0.6, 1, 1.5, 2, 3, 5]));
  const minPerRack = random.chance(0.5) ? random.int(1, maxSize || 4 * blockSize) : 0;
  const minPerNode = random.chance(0.5) ? random.int(1, minPerRack || maxSize || 3 * blockSize) : 0;
  return { seed, blockSize, maxSize, minPerNode, minPerRack, files };
}

function askHadoop(cases, hashMode) {
  const options = ["-XX:+UnlockExperimentalVMOptions", `-XX:hashCode=${hashMode}`, "-cp", clusterClasspath()];
  const input = JSON.stringify({ rackOfHost, cases });
  return JSON.parse(execFileSync("java", [...options, "cluster.CombinedSplitsRecorder"], { input }));
}

const { values } = parseArgs({ options: { record: { type: "boolean" } } });
const cases = Array.from({ length: CASES }, (_, index) => randomCase(index + 1));
const [reply, ...repeats] = HASH_MODES.map((mode) => askHadoop(cases, mode));
for (const repeat of repeats) assert.deepEqual(repeat, reply, "Hadoop's answers differ from run to run");
const { hostOrder, rackOrder, splits } = reply;
assert.deepEqual(hostOrder, HOSTS);
assert.deepEqual(rackOrder, [...RACKS, DEFAULT_RACK]);

const answered = cases.map((given, index) => ({ ...given, splits: splits[index] }));
const recording = { hostOrder, rackOrder, rackOfHost, cases: answered };
if (values.record) {
  writeFileSync(RECORDING, JSON.stringify(recording));
  execFileSync("npx", ["--no", "--", "biome", "format", "--write", RECORDING]);
} else {
  assert.deepEqual(JSON.parse(readFileSync(RECORDING, "utf8")), recording);
}
console.log(`Hosts are visited as ${hostOrder.join(" ")}, and racks as ${rackOrder.join(" ")}.`);
console.log(`The recording holds Hadoop's combined splits for ${CASES} cases.`);
