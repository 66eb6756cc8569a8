import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const path = fileURLToPath(new URL("../../web/state/breakpoints.ts", import.meta.url));
const { movedBreakpoints } = (await runnerImport(path)).module;

const TEXT = "class A {\n  void f() {\n    out.write(key, one);\n  }\n}\n";

/** Where the breakpoint on the write is afterwards. */
function after(text, name = "A.java") {
  const moved = movedBreakpoints(
    [{ file: "A.java", line: 3 }],
    [{ name: "A.java", text: TEXT }],
    [{ name, text }],
  );
  return moved.map(({ file, line }) => `${file}:${line}`);
}

test("a breakpoint stays with its statement", () => {
  deepEqual(after(`${TEXT}// more`), ["A.java:3"]);
  deepEqual(after(`import a.B;\nimport a.C;\n${TEXT}`), ["A.java:5"]);
  deepEqual(after(`import a.One;\n${TEXT.replace("one", "One")}`), ["A.java:4"]);
  deepEqual(after(TEXT.replace(" one", "\n one")), ["A.java:3"]);
  deepEqual(after(TEXT.replace("class A", "class B"), "B.java"), ["B.java:3"]);
});

test("it goes when its statement does", () => {
  deepEqual(after(TEXT.replace(/.*write.*\n/, "")), []);
  deepEqual(after("int x;"), []);
  deepEqual(movedBreakpoints([{ file: "A.java", line: 3 }], [{ name: "A.java", text: TEXT }], []), []);
});
