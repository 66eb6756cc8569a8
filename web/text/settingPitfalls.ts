// Advice on a driver's settings: those that are missing, come too late, or are ignored.

import type { Ignorer, Loss } from "../wasm/engine.js";
import type { Words } from "./advice.ts";
import { describeInput } from "./inputAdvice.ts";
import type { Wording } from "./pitfallWording.ts";
import { explainPassing, nameSide } from "./statePitfalls.ts";
import { code, type Translate } from "./translate.ts";

export const SETTING_PITFALLS = {
  unsetClass: (t, found) => ({
    title: t(`The job does not use ${code(found.class)}`, `作业没有用到 ${code(found.class)}`),
    detail: t(
      `The driver does not call ${code(found.setter)} for it. So Hadoop runs its default class, which passes every pair through as it is.`,
      `Driver 没有为它调用 ${code(found.setter)}，所以 Hadoop 运行的是默认的类，它会原样输出每条记录。`,
    ),
    fix: t(`Call ${code(found.setter)}`, `调用 ${code(found.setter)}`),
  }),

  lostSetting: (t, { name, loss }) => explainLoss(t, code(name), loss),

  lateSetting: (t, found) => ({
    title: t("This setting comes after the job is submitted", "这项设置写在了作业提交之后"),
    detail: t(
      `A job runs with the settings that it has when ${code(found.submission)} is called. Move this line above that call.`,
      `作业使用的是调用 ${code(found.submission)} 那一刻的设置。请把这一行移到那次调用之前。`,
    ),
  }),

  ignoredSetting: (t, found) => ({
    title: t(`This job ignores ${code(found.name)}`, `这个作业不会读取 ${code(found.name)}`),
    detail: explainIgnorer(t, found.ignorer),
  }),

  misspeltSetting: (t, found) => describeInput(t, { ...found, code: "misspeltProperty" }),
} satisfies Partial<Wording>;

function explainLoss(t: Translate, name: string, loss: Loss): Words {
  const conf = code("Configuration");
  switch (loss.kind) {
    case "afterCopy":
      return {
        title: t(`${name} is set too late for the job`, `${name} 设置得太晚，作业收不到`),
        detail: t(
          `A job copies the ${conf} when it is created, so later changes to the original do not reach it. ` +
            "Set the property before that, or on the job's own copy.",
          `作业在创建时会复制一份 ${conf}，之后再修改原来那份，对作业没有影响。请在创建作业之前设置，或者设置在作业自己的那一份上。`,
        ),
        fix: t("Set it on the job's copy", "设置到作业自己的配置上"),
      };
    case "notGiven":
      return {
        title: t(`${name} does not reach the job`, `${name} 没有传给作业`),
        detail: t(
          `The job is created without this ${conf}, so it makes a new one of its own.`,
          `创建作业时没有传入这个 ${conf}，所以作业自己新建了一个。`,
        ),
        fix: t(`Give the job this ${conf}`, `把这个 ${conf} 传给作业`),
      };
    case "unused":
      return {
        title: t(`${name} does not reach the job`, `${name} 没有传给作业`),
        detail: t(
          `No job is given this ${conf}. Set the property on the one that the job is created with, before it is created.`,
          `没有任何作业用到这个 ${conf}。请在创建作业之前，把属性设置在传给作业的那一个上。`,
        ),
      };
    case "inTask":
      return {
        title: t(
          `${name} is set in a task, and does not reach ${nameSide(t, loss.to)}`,
          `${name} 是在任务里设置的，传不到 ${nameSide(t, loss.to)}`,
        ),
        detail:
          t(
            `Each task has its own copy of the ${conf}, which ends with the task. `,
            `每个任务都有自己的一份 ${conf}，任务结束后它就不存在了。`,
          ) + explainPassing(t, "map", loss.to),
      };
  }
}

function explainIgnorer(t: Translate, ignorer: Ignorer): string {
  switch (ignorer) {
    case "oldApi":
      return t(
        `In the old API, ${code("mapred")}, this input format has no maximum split size. ` +
          `For more maps, use ${code("NLineInputFormat")}, a smaller block size, or the new API.`,
        `在旧 API（${code("mapred")}）里，这种输入格式没有最大切片大小这项设置。` +
          `想要更多的 map，可以改用 ${code("NLineInputFormat")}、调小块大小，或者改用新 API。`,
      );
    case "newApi":
      return t(
        `In the new API there is one map for each split. For more maps, call ${code("FileInputFormat.setMaxInputSplitSize")}.`,
        `在新 API 里，map 的个数等于切片的个数。想要更多的 map，请调用 ${code("FileInputFormat.setMaxInputSplitSize")}。`,
      );
    case "notNLine":
      return onlyFor(t, "NLineInputFormat");
    case "notKeyValue":
      return onlyFor(t, "KeyValueTextInputFormat");
  }
}

function onlyFor(t: Translate, format: string): string {
  return t(
    `Only ${code(format)} reads it, and the job has another input format.`,
    `只有 ${code(format)} 会读取它，而这个作业用的是别的输入格式。`,
  );
}
