import type { Advice, InputLine } from "../wasm/engine.js";
import { describeDifference } from "./differenceAdvice.ts";
import { describeInput, isAboutInput } from "./inputAdvice.ts";
import { describeShuffle } from "./shuffleAdvice.ts";
import { describeCommands, isAboutCommands } from "./streamingAdvice.ts";
import { describeTable, isAboutTable } from "./tables.ts";
import { code, plain, type Translate } from "./translate.ts";

/** A finding's wording. `fix` is for when it has one. */
export interface Words {
  title: string;
  detail: string;
  fix?: string;
}

export interface AdviceText {
  title: string;
  detail: string;
  /** Says what the fix does, so it serves as a button's label and as a line in a terminal. */
  fix: string | null;
}

/** The findings that quote a key's answer, which in a sample is not the run's. */
const QUOTING_ANSWERS: Advice["finding"]["code"][] = [
  "combinerChangesAnswer",
  "combinerDependsOnSpills",
  "sortTies",
  "keyMoves",
  "valueOrder",
  "valuesCompareAsText",
  "rounding",
];

export function describeAdvice(t: Translate, advice: Advice): AdviceText {
  const { title, detail, fix } = describe(t, advice);
  const words = { title, detail, fix: advice.fix ? (fix ?? null) : null };
  if (!advice.isFromSample || !QUOTING_ANSWERS.includes(advice.finding.code)) return words;
  return {
    ...words,
    title: t(`In a sample of the input: ${title}`, `在输入的抽样中：${title}`),
    detail:
      detail +
      t(
        " This job is large, so a sample of its input was checked. " +
          "The figures above are the sample's, and not those of the output.",
        "这个作业较大，所以检查的是输入的抽样。上面的数字来自抽样，不是输出里的结果。",
      ),
  };
}

/**
 * All that a terminal or a program is told, in lines of plain text. `quoted` is a line of input that the
 * reader has just been shown.
 */
export function adviceLines(t: Translate, advice: Advice, quoted: InputLine | null = null): string[] {
  const { title, detail, fix } = describeAdvice(t, advice);
  const { line } = advice;
  const lines = [title];
  if (line && (line.file !== quoted?.file || line.number !== quoted.number))
    lines.push(`${line.file}:${line.number} | ${code(line.text)}`);
  lines.push(detail);
  const [step, ...more] = [fix, describeByHand(t, advice)].filter((step) => step !== null);
  if (step) lines.push(t("Fix: ", "改法：") + step, ...more.map((step) => `  ${step}`));
  return lines.map(plain);
}

/** Where there is no button: what to write in the job file, or how to convert the input. */
function describeByHand(t: Translate, { finding, fix }: Advice): string | null {
  if (isAboutCommands(finding)) return null;
  if (fix && finding.code === "openQuote") return `"inputFormat": ${JSON.stringify(fix.inputFormat)}`;
  if (fix && isAboutTable(finding)) return `"mapper": ${JSON.stringify(fix.mapper)}`;
  if (finding.code !== "notUtf8" || !["otherCharset", "utf16"].includes(finding.looksLike)) return null;
  const command = code(`iconv -f ${finding.looksLike === "utf16" ? "UTF-16" : "GBK"} -t UTF-8 OLD > NEW`);
  return t(
    `Run ${command}, with the file's encoding after -f, and give the job NEW in place of OLD. In Excel, save as “CSV UTF-8”.`,
    `运行 ${command}（-f 后面写文件的实际编码），再让作业读 NEW 而不是 OLD。在 Excel 里可另存为“CSV UTF-8”。`,
  );
}

function describe(t: Translate, advice: Advice): Words {
  const found = advice.finding;
  if (found.code === "differsOnCluster") return describeDifference(t, found.difference);
  if (isAboutCommands(found)) return describeCommands(t, found);
  if (isAboutTable(found)) return describeTable(t, found, advice);
  return isAboutInput(found) ? describeInput(t, found) : describeShuffle(t, found, advice);
}
