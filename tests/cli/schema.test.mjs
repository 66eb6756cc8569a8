import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { examples } from "../hadoop/recordings.mjs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const isValid = new Ajv({ allowUnionTypes: true }).compile(
  readJson(new URL("../../docs/job.schema.json", import.meta.url)),
);
const firstVersion = readJson(new URL("../released/version-1/job.json", import.meta.url));

test("the schema accepts every example", () => {
  for (const { name, folder } of examples()) assert.ok(isValid(readJson(join(folder, "job.json"))), name);
  assert.ok(isValid({ ...firstVersion, $schema: "job.schema.json" }));
});

test("the schema refuses what the engine refuses", () => {
  for (const change of [
    { version: 2 },
    { mapper: undefined },
    { reduser: { kind: "sum" } },
    { sort: { kind: "backwards" } },
    { reducer: { kind: "sum", field: 1 } },
    { partitioner: { kind: "table", rows: [] } },
    { mapper: { kind: "fields", key: [{ column: -1 }] } },
    { conf: { "mapreduce.job.reduces": [2] } },
  ]) {
    assert.ok(!isValid({ ...firstVersion, ...change }), JSON.stringify(change));
  }
});
