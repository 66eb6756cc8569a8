// Advice on a Java program.

import type { Harm, Mistake, Pitfall } from "../wasm/engine.js";
import type { AdviceText, Words } from "./advice.ts";
import { CLASS_PITFALLS } from "./classPitfalls.ts";
import { describeConfirmation } from "./differenceAdvice.ts";
import { INPUT_PITFALLS } from "./inputPitfalls.ts";
import type { MistakeOf, Wording } from "./pitfallWording.ts";
import { SETTING_PITFALLS } from "./settingPitfalls.ts";
import { explainNeededCombiner, SHUFFLE_PITFALLS } from "./shufflePitfalls.ts";
import { SPLIT_PITFALLS } from "./splitPitfalls.ts";
import { STATE_PITFALLS } from "./statePitfalls.ts";
import type { Translate } from "./translate.ts";
import { VALUE_PITFALLS } from "./valuePitfalls.ts";

const WORDING: Wording = {
  ...CLASS_PITFALLS,
  ...SETTING_PITFALLS,
  ...INPUT_PITFALLS,
  ...SPLIT_PITFALLS,
  ...VALUE_PITFALLS,
  ...STATE_PITFALLS,
  ...SHUFFLE_PITFALLS,
};

export function describePitfall(t: Translate, pitfall: Pitfall): AdviceText {
  const { mistake, fix, withheld, isSampled, confirmedBy } = pitfall;
  const words = describe(t, mistake.code, mistake, (fix ?? withheld?.edit)?.text.trim() ?? "");
  const detail = [
    words.detail,
    confirmedBy && describeConfirmation(t, confirmedBy),
    isSampled &&
      mistake.code !== "unchecked" &&
      t("This was found on a sample of the input.", "这是在输入的样本上发现的。"),
    withheld && words.fix && explainHarm(t, words.fix, withheld.harm),
    withheld &&
      (mistake.code === "combinerChangesKey" || mistake.code === "combinerChangesAnswer") &&
      (withheld.harm === "failsJob" || withheld.harm === "emptiesOutput") &&
      explainNeededCombiner(t),
  ];
  return {
    title: words.title,
    detail: detail.filter(Boolean).join(t(" ", "")),
    fix: (fix && words.fix) ?? null,
  };
}

function describe<Code extends Mistake["code"]>(
  t: Translate,
  code: Code,
  found: MistakeOf<Code>,
  edit: string,
): Words {
  return WORDING[code](t, found, edit);
}

function explainHarm(t: Translate, fix: string, harm: Harm): string {
  const reason = {
    doesNotCompile: t("a copy with that change does not compile", "这样修改后的副本无法编译"),
    failsJob: t("in a copy with that change, the job fails", "在这样修改后的副本里，作业失败了"),
    emptiesOutput: t(
      "in a copy with that change, the job writes nothing",
      "在这样修改后的副本里，作业没有任何输出",
    ),
    unknown: t("it could not be tried on a copy", "无法在副本上试运行"),
  }[harm];
  return t(
    `The usual fix, “${fix}”, is not offered: ${reason}.`,
    `这里不提供通常的改法“${fix}”：${reason}。`,
  );
}
