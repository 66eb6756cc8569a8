// What the user changed between two runs.

import { visibleWord } from "../../../formats/shellWords.ts";
import { optionsOf, propertiesOf, type Step, withProperties } from "../../../formats/stepOptions.ts";
import {
  type AnyJobFile,
  type Content,
  isPicks,
  isProgram,
  isStreaming,
  lengthOf,
  type ProgramFile,
  type StreamingFile,
  sameBytes,
  tabOfJob,
} from "../../../formats/workspace.ts";
import type { Snapshot } from "../../../state/snapshot.ts";
import { folderOf, type Work, workspaceOfWork } from "../../../state/work.ts";
import { SLOTS, slotName } from "../../../text/names.ts";
import type { Translate } from "../../../text/translate.ts";
import { count, size } from "../../../text/units.ts";
import type { Cluster, FailedAttempt, JobFile, Slot } from "../../../wasm/engine.js";
import type { Both } from "./outputs.ts";

export type Change = [name: string, before: string, after: string];

const ABSENT = "–";

export function changesOf(t: Translate, [before, after]: Both<Snapshot>): Change[] {
  // A summary's job has every default filled in, so a default that is spelled out is no change.
  const [old, now] = [before, after].map(
    ({ work, jobs }) => jobs[0]?.summary?.picks?.job ?? workspaceOfWork(work).job,
  ) as Both<AnyJobFile>;
  const language = (job: AnyJobFile) =>
    ({ picks: t("picks", "预设组件"), java: "Java", python: "Python" })[tabOfJob(job)];
  const changes: Change[] = [
    [t("Written as", "编写方式"), language(old), language(now)],
    ...runnerChanges(t, [before, after]),
    ...inputChanges(t, [before.work, after.work]),
  ];
  if (isProgram(old) && isProgram(now)) {
    const jobs = Math.max(before.jobs.length, after.jobs.length);
    changes.push(
      ...sourceChanges(t, [before.work, after.work]),
      ...launchChanges(t, [old, now], [before.main, after.main]),
      ...overrideChanges(t, [old, now], jobs),
    );
  } else if (isStreaming(old) && isStreaming(now)) {
    changes.push(...sourceChanges(t, [before.work, after.work]), ...stepChanges(t, [old, now]));
  } else if (isPicks(old) && isPicks(now)) {
    changes.push(...pickChanges(t, [old, now]));
  }
  return changes.filter(isChange);
}

export function hasOtherInput(t: Translate, works: Both<Work>): boolean {
  return inputChanges(t, works).some(isChange);
}

function isChange([, before, after]: Change): boolean {
  return before !== after;
}

/** Each name that either has, with what each has under it. */
function align<T>(
  before: Iterable<[string, T]>,
  after: Iterable<[string, T]>,
): [string, ...Both<T | undefined>][] {
  const old = new Map(before);
  const now = new Map(after);
  return [...new Set([...old.keys(), ...now.keys()])].map((name) => [name, old.get(name), now.get(name)]);
}

function runnerChanges(t: Translate, runs: Both<Snapshot>): Change[] {
  // As with picks, a run that started has every default filled in.
  const [old, now] = runs.map(({ work, jobs }) => jobs[0]?.summary?.cluster?.cluster ?? work.cluster);
  const row = (
    name: string,
    show: (cluster: Cluster | undefined) => string | number | null | undefined,
  ): Change => [name, String(show(old) ?? "") || ABSENT, String(show(now) ?? "") || ABSENT];
  const list = <T>(items: T[] | undefined, show: (item: T) => string) => items?.map(show).join(t("; ", "；"));
  const attempts = (failed: FailedAttempt[] | undefined) =>
    list(failed, ({ task, attempt, percent }) =>
      t(
        `task ${task}, attempt ${attempt}, at ${percent}%`,
        `任务 ${task} 的尝试 ${attempt}，在 ${percent}% 处`,
      ),
    );
  const settings = [
    row(t("Nodes", "节点数"), (cluster) => cluster?.nodes),
    row(t("Racks", "机架数"), (cluster) => cluster?.racks),
    row(t("Memory of a node (MB)", "每个节点的内存（MB）"), (cluster) => cluster?.nodeMemoryMb),
    row(t("Seed", "随机种子"), (cluster) => cluster?.seed),
    row(t("Scale of the clock", "计时的放大倍数"), (cluster) => cluster?.scale),
  ];
  return [
    row(t("Runs on", "运行方式"), (cluster) =>
      cluster ? t("the model cluster", "模型集群") : t("the local runner", "本地模式"),
    ),
    ...(old && now ? settings : []),
    row(t("Killed nodes", "宕机的节点"), (cluster) =>
      list(cluster?.killedNodes, ({ node, second }) =>
        t(`node ${node} at ${second} s`, `节点 ${node}，第 ${second} 秒`),
      ),
    ),
    row(t("Slow nodes", "慢节点"), (cluster) =>
      list(cluster?.slowNodes, ({ node, factor }) =>
        t(`node ${node}, ${factor} times as slow`, `节点 ${node}，耗时 ${factor} 倍`),
      ),
    ),
    row(t("Maps that fail", "失败的 map"), (cluster) => attempts(cluster?.failedMaps)),
    row(t("Reducers that fail", "失败的 reducer"), (cluster) => attempts(cluster?.failedReduces)),
  ];
}

function inputChanges(t: Translate, [before, after]: Both<Work>): Change[] {
  const filesOf = (work: Work) =>
    work.files.map(({ name, bytes }): [string, Content] => [folderOf(work) + name, bytes]);
  const show = (bytes: Content | undefined) => (bytes ? size(lengthOf(bytes)) : ABSENT);
  const note = (old: Content | undefined, now: Content | undefined) => {
    if (!old || !now || old === now) return "";
    const edited = t(" (edited)", "（已修改）");
    if (lengthOf(old) !== lengthOf(now)) return edited;
    // The page never reads a large file.
    if (old instanceof Blob || now instanceof Blob)
      return t(" (opened again, may differ)", "（重新打开，可能不同）");
    return sameBytes(old, now) ? "" : edited;
  };
  return align(filesOf(before), filesOf(after)).map(([path, old, now]) => [
    path,
    show(old),
    show(now) + note(old, now),
  ]);
}

function pickChanges(t: Translate, [before, after]: Both<JobFile>): Change[] {
  const slots = SLOTS.map((slot): Change => {
    const [old = {}, now = {}]: Record<string, unknown>[] = [{ ...before[slot] }, { ...after[slot] }];
    const isChanged = (option: string) =>
      old.kind !== now.kind || JSON.stringify(old[option]) !== JSON.stringify(now[option]);
    const show = ({ kind, ...options }: Record<string, unknown>) => {
      const changed = Object.entries(options).filter(([option]) => isChanged(option));
      return [kind, ...changed.map(([option, value]) => `${option}: ${JSON.stringify(value)}`)].join(", ");
    };
    return [slotName(t, slot), show(old), show(now)];
  });
  return [
    [t("Input paths", "输入路径"), before.inputs.join(", "), after.inputs.join(", ")],
    ...slots,
    ...propertyChanges(before.conf, after.conf),
  ];
}

function propertyChanges(before: object = {}, after: object = {}): Change[] {
  return align<unknown>(Object.entries(before), Object.entries(after)).map(([name, old, now]) => [
    name,
    String(old ?? ABSENT),
    String(now ?? ABSENT),
  ]);
}

function sourceChanges(t: Translate, [before, after]: Both<Work>): Change[] {
  const sourcesOf = ({ program, python }: Work) =>
    (python?.scripts ?? program?.sources ?? []).map(({ name, text }): [string, string[]] => [
      name,
      text.split("\n"),
    ]);
  const show = (lines: string[] | undefined) => (lines ? count(t, lines.length, "line") : ABSENT);
  const note = (old: string[] | undefined, now: string[] | undefined) => {
    if (!old || !now) return "";
    const line = 1 + (old.length > now.length ? old : now).findIndex((_, at) => old[at] !== now[at]);
    return line > 0 ? t(` (edited, first at line ${line})`, `（已修改，第一处在第 ${line} 行）`) : "";
  };
  return align(sourcesOf(before), sourcesOf(after)).map(([name, old, now]) => [
    name,
    show(old),
    show(now) + note(old, now),
  ]);
}

function stepChanges(t: Translate, [before, after]: Both<StreamingFile>): Change[] {
  const show = (words: string[] | undefined) => words?.map(visibleWord).join(" ") ?? ABSENT;
  const settingsOf = (step: Step = []) => {
    const settings: Record<string, string> = Object.fromEntries(propertiesOf(step));
    for (const [name, ...values] of optionsOf(withProperties(step, [])))
      settings[name] = [settings[name], show(values)].filter(Boolean).join(" ");
    return settings;
  };
  const steps = Math.max(before.streaming?.length ?? 0, after.streaming?.length ?? 0);
  const named = (name: string, step: number) =>
    steps > 1 ? t(`Step ${step}: ${name}`, `步骤 ${step}：${name}`) : name;
  const options = Array.from({ length: steps }, (_, at) =>
    propertyChanges(settingsOf(before.streaming?.[at]), settingsOf(after.streaming?.[at])).map(
      ([name, old, now]): Change => [named(name, at + 1), old, now],
    ),
  );
  return [["mrjob", show(before.mrjob), show(after.mrjob)], ...options.flat()];
}

function launchChanges(
  t: Translate,
  [before, after]: Both<ProgramFile>,
  mains: Both<string | undefined>,
): Change[] {
  const show = ({ args = [] }: ProgramFile) =>
    args.map((arg) => (/^[^\s"]+$/.test(arg) ? arg : JSON.stringify(arg))).join(" ") || ABSENT;
  return [
    [t("Main class", "主类"), mains[0] ?? ABSENT, mains[1] ?? ABSENT],
    [t("Arguments", "参数"), show(before), show(after)],
  ];
}

/** A change that every job has is listed once. */
function overrideChanges(t: Translate, [before, after]: Both<ProgramFile>, jobs: number): Change[] {
  const showClass = (slot: Slot, name: string | null | undefined) => {
    if (name === undefined) return t("as the driver sets it", "由 Driver 决定");
    if (name !== null) return name;
    return slot === "combiner" ? t("none", "无") : t("Hadoop's default", "Hadoop 的默认值");
  };
  const byJob = Array.from({ length: jobs }, (_, at) => {
    const old = before.jobs?.[at + 1] ?? before;
    const now = after.jobs?.[at + 1] ?? after;
    const classes = SLOTS.map(
      (slot): Change => [
        slotName(t, slot),
        showClass(slot, old.classes?.[slot]),
        showClass(slot, now.classes?.[slot]),
      ],
    );
    return [...classes, ...propertyChanges(old.overrides, now.overrides)].filter(isChange);
  });
  if (new Set(byJob.map((changes) => JSON.stringify(changes))).size === 1) return byJob[0] ?? [];
  return byJob.flatMap((changes, at) =>
    changes.map(
      ([name, old, now]): Change => [t(`Job ${at + 1}: ${name}`, `作业 ${at + 1}：${name}`), old, now],
    ),
  );
}
