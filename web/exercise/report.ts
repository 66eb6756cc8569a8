// What a teacher gets from marking a class: a table, and a text for each student.

import Papa from "papaparse";
import { fileName } from "../formats/steps.ts";
import { plain, type Translate } from "../text/translate.ts";
import { figure } from "../text/units.ts";
import type { Mark } from "./markClass.ts";
import { fileStem, shortened } from "./names.ts";
import type { Rules } from "./rules.ts";
import type { Excerpt } from "./verdict.ts";
import { explainVerdict, hintFor, isUnmarked, reasonOf } from "./wording.ts";

/** A spreadsheet would take a cell that starts with one of these for a formula. */
const FORMULA = /^[=+\-@\t\r]/;
/** The text of an exception may be of any length. */
const LONGEST_REASON = 1000;
const LONGEST_NAME = 60;

export function summaryOf(t: Translate, marks: Mark[]): string {
  const passed = marks.filter(({ verdict }) => !verdict.flaw).length;
  const unmarked = marks.filter(({ verdict }) => isUnmarked(verdict)).length;
  return (
    t(`${passed} of ${marks.length} pass.`, `共 ${marks.length} 份，通过 ${passed} 份。`) +
    (unmarked > 0
      ? t(
          ` Of the others, ${unmarked} could not be marked, and may be right. The CSV has them as fail.`,
          `其余的里面有 ${unmarked} 份未能评分，它们可能是对的；CSV 里记为 fail。`,
        )
      : "")
  );
}

export function csvOf(t: Translate, marks: Mark[], rules: Rules, newline: string): string {
  const rows = marks.map(({ name, verdict }) => [
    name,
    verdict.flaw ? "fail" : "pass",
    shortened(plain(reasonOf(t, verdict, rules)).replace(/\s*\n\s*/g, " "), LONGEST_REASON),
  ]);
  // Where Excel cuts cells at semicolons, a formula could start after one.
  const quotes = (cell: string) => /[;\t]/.test(cell);
  const table = [["submission", "result", "reason"], ...rows];
  return Papa.unparse(table, { newline, quotes, escapeFormulae: FORMULA }) + newline;
}

/** By file names that are safe on any system, and differ even where case does not count. */
export function feedbackFiles(t: Translate, marks: Mark[], title: string, rules: Rules): Map<string, string> {
  const taken = new Set<string>();
  const freeName = (stem: string, number = 1): string => {
    const name = `${stem}${number > 1 ? `-${number}` : ""}-feedback.txt`;
    if (taken.has(name.toLowerCase())) return freeName(stem, number + 1);
    taken.add(name.toLowerCase());
    return name;
  };
  const stems = withoutCommonFolder(marks.map(({ name }) => name)).map((name) =>
    [...fileStem(name)].slice(-LONGEST_NAME).join(""),
  );
  return new Map(
    marks.map((mark, at) => [freeName(stems[at] || "submission"), feedbackOf(t, mark, title, rules)]),
  );
}

/** Each student's file may have the same name, in a folder of their own. */
function withoutCommonFolder(paths: string[]): string[] {
  const names = paths.map(fileName);
  return new Set(names).size === names.length ? names : paths;
}

function feedbackOf(t: Translate, { name, verdict }: Mark, title: string, rules: Rules): string {
  const { flaw, run, rightRuns } = verdict;
  const list = (heading: string, { lines, total }: Excerpt) =>
    total > 0 &&
    [
      heading,
      ...lines.map((line) => `  ${shortened(line, LONGEST_REASON)}`),
      ...(total > lines.length ? ["  …"] : []),
    ].join("\n");
  const paragraphs = [
    `${title}\n${name}`,
    flaw
      ? !isUnmarked(verdict) && t("Result: fail", "结果：未通过")
      : t(
          `Result: pass. The output was right in all ${figure(rightRuns)} runs.`,
          `结果：通过。${figure(rightRuns)} 次运行的输出都正确。`,
        ),
    shortened(plain(explainVerdict(t, verdict, rules, "student")), LONGEST_REASON),
    hintFor(t, verdict),
    ...(flaw?.code === "lines" && run?.input.hiddenName === undefined
      ? [
          list(t("Missing lines:", "缺少的行："), flaw.missing),
          list(t("Extra lines:", "多出的行："), flaw.extra),
        ]
      : []),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
