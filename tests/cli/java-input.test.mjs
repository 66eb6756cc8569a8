// Standard input, and sources that are not UTF-8.

import { deepEqual, equal, match } from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { program } from "./programs.mjs";
import { CLI, project } from "./project.mjs";

const RUN = [CLI, "run", "Main.java"];

function java(t, body) {
  const folder = project(t);
  folder.write("Main.java", program(body));
  return folder;
}

test("a program reads what is piped to it", (t) => {
  const { folder } = java(
    t,
    `System.out.println(System.in.available() > 0);
     java.util.Scanner in = new java.util.Scanner(System.in); long sum = 0, lines = 0;
     while (in.hasNextInt()) sum += in.nextInt();
     System.out.println(sum + in.next() + in.nextLine());
     for (; in.hasNextLine(); lines++) if (!in.nextLine().equals("行")) System.out.println("cut");
     System.out.println(lines + " " + System.in.read());`,
  );
  // Both parts are longer than a piece, so that numbers, characters and CRLFs lie across the cuts.
  const input = `${"1234 ".repeat(4000)}字 end\r\n${"行\r\n".repeat(9000)}`;
  const { stdout, stderr } = spawnSync(process.execPath, RUN, { cwd: folder, input, encoding: "utf8" });
  equal(stdout, "true\n4936000字 end\n9000 -1\n", stderr);
});

test("a program waits for no more input than it asks for", { timeout: 120_000 }, async (t) => {
  const talk = async (body, answers) => {
    const child = spawn(process.execPath, RUN, { cwd: java(t, body).folder });
    t.after(() => child.kill());
    let printed = "";
    child.stdout.on("data", (text) => {
      printed += text;
      if (printed.endsWith("?")) child.stdin.write(answers.shift());
    });
    // Standard input is never closed.
    const [status] = await once(child, "close");
    return [status, printed];
  };
  deepEqual(await talk("System.out.print(System.in.available());", []), [0, "0"]);
  const asks = `java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.print("name?"); String name = in.nextLine();
    System.out.print("age?"); System.out.print(name + in.nextInt());
    System.out.print("?"); System.out.print(new BufferedReader(new InputStreamReader(System.in)).readLine());`;
  deepEqual(await talk(asks, ["Ada\n", "36\n", "bye\n"]), [0, "name?age?Ada36?bye"]);
});

test("--encoding takes the names that javac does", (t) => {
  const { command, write } = project(t);
  for (const [name, bytes, text] of [
    ["gb2312", "\xb4\xca", "词"],
    ["MS936", "\xb4\xca", "词"],
    // The second byte is that of a backslash.
    ["MS932", "\x95\x5c", "表"],
    ["EUC_KR", "\xc7\xd1", "한"],
    ["Cp1252", "\x80\xe9", "€é"],
  ]) {
    write("Main.java", Buffer.from(program(`System.out.print("${bytes}");`), "latin1"));
    equal(command("run", "Main.java", "--encoding", name).stdout, text, name);
  }
  const unknown = command("run", "Main.java", "--encoding", "Chinese-ish");
  deepEqual([unknown.status, /there is no encoding "Chinese-ish"/.test(unknown.stderr)], [2, true]);
  match(command("run", "job.json", "--encoding", "GBK").stderr, /--encoding is for Java sources/);
});

test("a program's job file is run and exported with --encoding, which the error names", (t) => {
  const { command, write, read } = project(t, { version: 1, sources: ["Main.java"] });
  write(
    "Main.java",
    Buffer.from(program('String \xb4\xca = "\xb4\xca"; System.out.print(\xb4\xca);'), "latin1"),
  );
  match(command("run", "job.json").stderr, /not UTF-8.*--encoding GBK/s);
  match(command("export", "job.json", "made").stderr, /not UTF-8.*--encoding GBK/s);
  equal(command("run", "job.json", "--encoding", "GBK").stdout, "词");
  equal(command("export", "job.json", "made", "--encoding", "GBK").status, 0);
  match(read("made/src/main/java/Main.java"), /String 词 = "词"/);
});
