// Something else changes the disk between a run's look and its write. Each test rigs the moment.

import { deepEqual, equal, match } from "node:assert/strict";
import { chmodSync, chownSync, linkSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { job, program } from "./programs.mjs";
import { before, project } from "./project.mjs";

const DELETE_OUT = `FileSystem.get(new Configuration()).delete(new Path("out"), true);`;
const NOT_ON_WINDOWS = { skip: process.platform === "win32" };

const write = (path, text) =>
  `fs.mkdirSync("${path}".replace(/[^/]*$/, "."), { recursive: true }); fs.appendFileSync("${path}", "${text}");`;
const append = (path, text) => `try (Writer log = new FileWriter("${path}", true)) { log.write("${text}"); }`;

/** A script for each moment at which a run can be overtaken. */
const MOMENTS = {
  "before it writes": (action) => `import fs from "node:fs"; const on = process.on; let isDone = false;
    process.on = (name, listener) => { if (name === "SIGINT" && !isDone) { isDone = true; ${action} } return on.call(process, name, listener); };`,
  "while it writes": (action) => before("writeFileSync", 1, action),
  "as it renames": (action) => before("renameSync", 1, action),
};

function java(t, body) {
  const folder = project(t);
  folder.write("Main.java", program(body));
  return folder;
}

function fails({ status, stderr }, message) {
  match(stderr, message);
  equal(status, 1);
}

for (const [moment, at] of Object.entries(MOMENTS)) {
  test(`a run fails if its output folder appears ${moment}, and leaves nothing`, (t) => {
    for (const source of ["job.json", "Main.java"]) {
      const { rigged, list, read } = java(t, `${job('"in"', '"out"')} ${append("own.txt", "x")}`);
      const result = rigged(at(write("out/part-r-00007", "theirs")))("run", source, "--trace", "trace");
      fails(result, /out was made while the job ran, so nothing was written/);
      deepEqual(list(), ["Main.java", "in", "job.json", "out"]);
      deepEqual([list("out"), read("out/part-r-00007")], [["part-r-00007"], "theirs"]);
    }
  });

  test(`a program deletes only what it saw, when more comes ${moment}`, (t) => {
    for (const [path, text] of [
      ["out/notes.txt", "theirs"],
      ["out/part-r-00000", "old theirs"],
    ]) {
      const folder = java(t, DELETE_OUT + job('"in"', '"out"'));
      folder.write("out/part-r-00000", "old ");
      fails(
        folder.rigged(at(write(path, "theirs")))("run", "Main.java"),
        /out was changed while the job ran/,
      );
      deepEqual([folder.list(), folder.read(path)], [["Main.java", "in", "job.json", "out"], text]);
    }
  });
}

test("a program's new file does not replace one that has appeared", (t) => {
  const { rigged, list, read } = java(
    t,
    `${job('"in"', '"out"')} new PrintWriter("report.txt").append("x").close();`,
  );
  const result = rigged(MOMENTS["as it renames"](write("report.txt", "theirs")))("run", "Main.java");
  fails(result, /report.txt was made while the job ran/);
  deepEqual([list(), read("report.txt")], [["Main.java", "in", "job.json", "report.txt"], "theirs"]);
});

test("an append adds only its own bytes, to the file itself", NOT_ON_WINDOWS, (t) => {
  const body = append("logs/old", "a") + append("logs/old", "b") + append("logs/new", "c");
  const { rigged, folder, read, write: put } = java(t, body);
  put("logs/old", "old ");
  linkSync(join(folder, "logs/old"), join(folder, "same"));
  const others = MOMENTS["before it writes"](write("logs/old", "theirs ") + write("logs/new", "theirs "));
  equal(rigged(others)("run", "Main.java", "--", "logs").status, 0);
  deepEqual(["logs/old", "same", "logs/new"].map(read), ["old theirs ab", "old theirs ab", "theirs c"]);
});

test("two streams of one program append to one file", (t) => {
  const { command, read } = java(
    t,
    `OutputStream first = new FileOutputStream("log", true); first.write('a');
     ${append("log", "b")} first.write('c'); first.close();`,
  );
  equal(command("run", "Main.java").status, 0);
  equal(read("log"), "abc");
});

test("an append that cannot be written is taken back, with the rest", (t) => {
  const { rigged, list, read } = java(t, append("in/a.txt", "x") + append("in/b.txt", "y"));
  const full = before("writeFileSync", 2, 'throw new Error("the disk is full");');
  fails(rigged(full)("run", "Main.java", "--", "in"), /cannot write .*b.txt: the disk is full/);
  deepEqual([list("in"), read("in/a.txt")], [["a.txt"], "b a\nb\n"]);
});

test("a program appends only to what it made, or what lies under an argument", NOT_ON_WINDOWS, (t) => {
  const {
    command,
    folder,
    read,
    write: put,
  } = java(t, append("own", "a") + append("own", "b") + append("in/a.txt", "c"));
  for (const args of [[], ["-v", ""], ["in/a"]]) {
    fails(command("run", "Main.java", "--", ...args), /stopped: The program tried to append to "in\/a.txt"/);
  }
  put("job.json", JSON.stringify({ version: 1, sources: ["Main.java"], args: ["in"] }));
  equal(command("run", "job.json").status, 0);
  deepEqual([read("own"), read("in/a.txt")], ["ab", "b a\nb\nc"]);

  put("Main.java", program(append("in/link", "x")));
  symlinkSync("../own", join(folder, "in/link"));
  fails(command("run", "Main.java", "--", "in"), /a link to a file that is not under an argument/);
  equal(read("own"), "ab");
});

test("a read-only file refuses an append, as it does on a JVM", NOT_ON_WINDOWS, (t) => {
  const { rigged, folder, read } = java(t, append("in/a.txt", "x"));
  const [file, NOBODY] = [join(folder, "in/a.txt"), 65534];
  chmodSync(file, 0o444);
  // Modes do not bind root. So the run becomes another user, once it has loaded itself, who owns the folders.
  const isRoot = process.getuid() === 0;
  if (isRoot) for (const path of [folder, join(folder, "in"), file]) chownSync(path, NOBODY, NOBODY);
  const asUser = before("statSync", 2, `process.setgid(${NOBODY}); process.setuid(${NOBODY});`);
  const result = rigged(isRoot ? asUser : "")("run", "Main.java", "--", "in");
  fails(result, /java.io.FileNotFoundException: in\/a.txt \(Permission denied\)\n\tat Main.main/);
  deepEqual([read("in/a.txt"), statSync(file).mode & 0o777], ["b a\nb\n", 0o444]);
});
