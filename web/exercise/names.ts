// The words for an exercise's parts.

import type { Tab } from "../formats/workspace.ts";
import type { Translate } from "../text/translate.ts";
import { figure } from "../text/units.ts";
import type { Bound, Rerun } from "./rules.ts";

export function languageName(t: Translate, tab: Tab): string {
  return { picks: t("picks", "预设组件"), java: "Java", python: "Python" }[tab];
}

export function languageNames(t: Translate, tabs: Tab[]): string {
  const names = tabs.map((tab) => languageName(t, tab));
  return [names.slice(0, -1).join(t(", ", "、")), names.at(-1)].filter(Boolean).join(t(" or ", " 或 "));
}

export function rerunName(t: Translate, rerun: Rerun): string {
  return {
    splits: t("with smaller splits", "切片更小"),
    spills: t("with a small buffer, which spills often", "缓冲区很小，多次溢写"),
    reducers: t("with more reducers", "Reducer 更多"),
    cluster: t("on the model cluster, where tasks fail and run again", "在模型集群上运行，任务会失败重试"),
  }[rerun];
}

export function describeBound(t: Translate, { atLeast, atMost }: Bound): string {
  const limits = [
    atLeast !== undefined && t(`at least ${figure(atLeast)}`, `至少 ${figure(atLeast)}`),
    atMost !== undefined && t(`at most ${figure(atMost)}`, `至多 ${figure(atMost)}`),
  ];
  return limits.filter(Boolean).join(t(" and ", "、"));
}

/** For a file's name on any system. */
export function fileStem(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Surrogate}$/u, "")}…` : text;
}
