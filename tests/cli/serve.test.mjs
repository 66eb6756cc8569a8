import { equal, match } from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { CLI, project } from "./project.mjs";

test("serve gives the site beside it, and says when its port is taken", { timeout: 60_000 }, async (t) => {
  // A copy of the program with a site of one page, so that this does not depend on what the real one holds.
  const { folder, write, command } = project(t);
  cpSync(dirname(CLI), join(folder, "cli"), { recursive: true });
  write("package.json", '{ "type": "module" }');
  write("site/index.html", "<title>Here</title>");
  write("site/engine.wasm", "");

  const server = spawn(process.execPath, [join(folder, "cli/shufflescope.js"), "serve", "--port", "0"]);
  t.after(() => server.kill());
  const [line] = await once(createInterface({ input: server.stdout }), "line");
  match(line, /^Shufflescope is at http:\/\/127\.0\.0\.1:\d+\/$/);
  const url = new URL(line.split(" ").at(-1));

  equal(await (await fetch(url)).text(), "<title>Here</title>");
  equal((await fetch(new URL("engine.wasm", url))).headers.get("content-type"), "application/wasm");
  equal((await fetch(new URL("job.json", url))).status, 404);

  const second = command("serve", "--port", url.port);
  equal(second.status, 1);
  match(second.stderr, /port \d+ is in use\. Choose another with --port/);
});
