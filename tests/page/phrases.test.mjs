// The engine refuses a feature or a regex with a phrase in English. Each of them must have its Chinese.

import { deepEqual, equal, ok } from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const path = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const { featureName } = (await runnerImport(path("web/text/unsupported.ts"))).module;
const { describeRegexError } = (await runnerImport(path("web/text/regexErrors.ts"))).module;
const { code, translators } = (await runnerImport(path("web/text/translate.ts"))).module;

const LITERAL = /"((?:\\.|[^"\\])*)"/;

/** The phrases in one language's calls, with `X` for each value that is put in. */
function phrasesIn(folders, ending, call, phraseOf) {
  const files = folders.flatMap((folder) =>
    readdirSync(path(folder), { recursive: true }).map((name) => path(`${folder}/${name}`)),
  );
  const texts = files.filter((file) => file.endsWith(ending)).map((file) => readFileSync(file, "utf8"));
  const phrases = texts.flatMap((text) => [...text.matchAll(call)].map(([, argument]) => phraseOf(argument)));
  return phrases.filter((phrase) => phrase.includes(" "));
}

test("every phrase of the library and the engine has its Chinese", () => {
  const inJava = phrasesIn(
    ["crate/java/vm/library", "crate/java/hadoop/library"],
    ".java",
    /Unsupported\.stop\(\s*("[^;]*?)\s*\);/g,
    (sum) =>
      sum
        .split(/\s+\+\s+/)
        .map((term) => (term.startsWith('"') ? term.slice(1, -1) : "X"))
        .join(""),
  );
  const inRust = phrasesIn(
    ["crate/jdk/src", "crate/java/compiler/src", "crate/java/vm/src", "crate/java/hadoop/src"],
    ".rs",
    new RegExp(String.raw`unsupported\(\s*(?:format!\(\s*)?${LITERAL.source}`, "g"),
    (format) => format.replace(/\{\w+\}/g, "X"),
  );
  ok(inJava.length > 60 && inRust.length > 10);
  const isEnglish = (phrase) => featureName(translators.zh, phrase) === code(phrase);
  deepEqual([...inJava, ...inRust].filter(isEnglish), []);
});

test("every reason why a regex does not compile has its Chinese", () => {
  const before = String.raw`(?:error_at_\w+\(|expect\(\s*"[^"]*",|const (?:RULE|MALFORMED): &str =)\s*(?:&format!\()?`;
  const reasons = phrasesIn(
    ["crate/jdk/src/regex/parse"],
    ".rs",
    new RegExp(before + LITERAL.source, "g"),
    (format) => format.replace(/\{[a-z]+\}/g, "X").replaceAll("\\\\", "\\"),
  );
  ok(reasons.length > 15);
  deepEqual(
    reasons.filter((reason) => describeRegexError(translators.zh, reason) === code(reason)),
    [],
  );
});

test("a name, and the values in a phrase, stay as they are", () => {
  equal(featureName(translators.zh, "java.net.Socket"), code("java.net.Socket"));
  equal(
    featureName(translators.zh, "the time zone $& before {}"),
    `时区 ${code("$&")} 在 ${code("{}")} 年以前的时间`,
  );
  equal(featureName(translators.en, "the codec a.B"), `the codec ${code("a.B")}`);
});
