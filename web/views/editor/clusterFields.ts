// The cluster's fields as the page names them. The engine's errors use their names in a job file.

import type { ExplainedFailure } from "../../text/explained.ts";
import type { Translate } from "../../text/translate.ts";
import { figure } from "../../text/units.ts";
import type { Failure } from "../../wasm/engine.js";

export function fieldLabels(t: Translate) {
  return {
    nodes: t("Nodes", "节点数"),
    racks: t("Racks", "机架数"),
    nodeMemoryMb: t("MB per node", "节点内存（MB）"),
    seed: t("Seed", "随机种子"),
    scale: t("Clock scale", "时钟倍数"),
  };
}

export interface WrongField {
  /** Such as `racks` or `slowNodes.factor`. */
  path: string;
  value: number;
  min: number;
  max: number;
}

export function wrongFieldOf(failure: Failure | undefined): WrongField | undefined {
  const problem = failure?.problem;
  if (problem?.code !== "badSetting" || problem.expected.kind !== "wholeNumber") return undefined;
  const path = /^cluster\.(.+)/.exec(problem.name)?.[1];
  const { min, max } = problem.expected;
  return path && max !== null ? { path, value: Number(problem.value), min, max } : undefined;
}

export function explainWrongField(t: Translate, { path, value, min, max }: WrongField): string {
  if (path.endsWith(".node")) {
    const fate = path === "killedNodes.node" ? t("die", "宕机") : t("be slow", "变慢");
    const nodes = max === 1 ? "is only 1 node" : `are only ${max} nodes`;
    return value < min
      ? t(
          `node${value} is set to ${fate}, but the first node is node1.`,
          `node${value} 被设为${fate}，但节点从 node1 开始编号。`,
        )
      : t(
          `node${value} is set to ${fate}, but there ${nodes}. Remove that fault, or choose another node.`,
          `node${value} 被设为${fate}，但只有 ${max} 个节点。请移除这项故障，或换一个节点。`,
        );
  }
  const names: Record<string, string> = {
    ...fieldLabels(t),
    "slowNodes.factor": t("How many times slower a node is", "节点变慢的倍数"),
    "failedMaps.percent": t("The percentage at which a map fails", "map 失败时的进度"),
    "failedReduces.percent": t("The percentage at which a reducer fails", "reducer 失败时的进度"),
  };
  const [name, least, most] = [names[path] ?? path, figure(min), figure(max)];
  return t(
    `${name} must be from ${least} to ${most}, not ${figure(value)}.`,
    `${name}必须在 ${least} 到 ${most} 之间，不能是 ${figure(value)}。`,
  );
}

export function explainInPage(t: Translate, failure: ExplainedFailure): string {
  const wrong = wrongFieldOf(failure);
  return wrong ? explainWrongField(t, wrong) : failure.explain(t);
}
