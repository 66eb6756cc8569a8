// Finds what a job's own code leaves to hash codes, which a person cannot work out. It only reads the code's text.

import type { Work } from "../../state/work.ts";
import type { Facts } from "./facts.ts";

export interface Hashing {
  /** Whether the partitioner takes a hash code. */
  partitioner: boolean;
  /** Whether each writes from a loop over a hash table. */
  mapper: boolean;
  reducer: boolean;
}

export const NO_HASHING: Hashing = { partitioner: false, mapper: false, reducer: false };

const JAVA_NOISE = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//g;
const JAVA_TABLE = /(\w+)\s*=\s*new\s+(?:java\.util\.)?(?:HashMap|HashSet|Hashtable|MapWritable)\b/g;
/** The name that a loop goes over. */
const JAVA_LOOP = /\bfor\s*\([^;:]*:\s*(?:this\.)?(\w+)|(\w+)(?:\.\w+\(\))*\.forEach\b/g;
const PYTHON_SET = /(\w+)\s*=\s*set\(/g;
/** The name that a loop goes over, and the lines that are indented under it. */
const PYTHON_LOOP = /^([ \t]*)for .+? in (\w+)(?=(.*(?:\n(?:\1[ \t].*|[ \t]*$))*))/gm;

export function hashingOf(
  { program, python }: Pick<Work, "program" | "python">,
  { classes, summary }: Pick<Facts, "classes" | "summary">,
): Hashing {
  if (python) {
    const isHashed = (slot: "mapper" | "reducer") =>
      python.scripts.some(({ name, text }) =>
        python.isMrjob
          ? printsFromSet(methodsOf(text, slot))
          : summary.streaming?.[slot]?.includes(name) && printsFromSet(text),
      );
    return { partitioner: false, mapper: isHashed("mapper"), reducer: isHashed("reducer") };
  }
  if (!program || !classes) return NO_HASHING;
  const java = program.sources.map(({ text }) => text.replace(JAVA_NOISE, "")).join("\n");
  return {
    partitioner: /\bhash(Code)?\s*\(/.test(classIn(java, classes.partitioner)),
    mapper: writesFromTable(classIn(java, classes.mapper)),
    reducer: writesFromTable(classIn(java, classes.reducer)),
  };
}

/** Empty if the class is not one of the program's. */
function classIn(java: string, fullName: string): string {
  const name = fullName.split(/[.$]/).at(-1);
  const found = [...java.matchAll(/\bclass\s+(\w+)/g)].find((match) => match[1] === name);
  return found ? statementAt(java, found.index) : "";
}

/** Up to the semicolon or the closing brace that ends it. */
function statementAt(java: string, start: number): string {
  let depth = 0;
  for (let at = start; at < java.length; at++) {
    if (java[at] === "{") depth++;
    if (java[at] === "}") depth--;
    if (depth <= 0 && (java[at] === "}" || java[at] === ";")) return java.slice(start, at);
  }
  return java.slice(start);
}

function writesFromTable(java: string): boolean {
  const tables = [...java.matchAll(JAVA_TABLE)].map(([, name]) => name);
  return [...java.matchAll(JAVA_LOOP)].some(
    (loop) =>
      tables.includes(loop[1] ?? loop[2]) && /\.(write|collect)\(/.test(statementAt(java, loop.index)),
  );
}

/** An mrjob's methods whose names start so. */
function methodsOf(script: string, prefix: string): string {
  return script
    .split(/^[ \t]*def /m)
    .filter((method) => method.startsWith(prefix))
    .join("\n");
}

/** A dict keeps its order, and a set does not. */
function printsFromSet(script: string): boolean {
  const sets = ["set", ...[...script.matchAll(PYTHON_SET)].map(([, name]) => name)];
  return [...script.matchAll(PYTHON_LOOP)].some(
    ([, , name, body = ""]) => sets.includes(name) && /\b(print|write|yield)\b/.test(body),
  );
}
