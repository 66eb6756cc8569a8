// A replay reads the times that the first run read.

import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { runnerImport } from "vite";

const { module } = await runnerImport("./web/engine/clockTape.ts", { configFile: false });
const { ClockRecorder, playClock } = module;

test("a tape gives each time as often as it was read, and then the real time", () => {
  const times = [5, 5, 5, 6, 8, 8];
  const unread = [...times];
  const recorder = new ClockRecorder(() => unread.shift());
  deepEqual(times.map(recorder.now), times);
  deepEqual([...recorder.tape()], [5, 3, 6, 1, 8, 2]);

  const now = playClock(recorder.tape(), () => 99);
  deepEqual(Array.from({ length: 8 }, now), [...times, 99, 99]);
});
