// One call of the user's code, a statement at a time.

import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Found } from "../../engine/debugSession.ts";
import { type Debugging, type DebugStatus, debuggingOf } from "../../state/debugging.ts";
import { labelOf } from "../../state/sourceNames.ts";
import { useStore } from "../../state/store.ts";
import type { Work } from "../../state/work.ts";
import { taskName } from "../../text/names.ts";
import type { Translate } from "../../text/translate.ts";
import { figure } from "../../text/units.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { hookForStyles } from "../../ui/styles.ts";
import { useText } from "../../ui/useText.ts";
import type { CallStop, CallTrace } from "../../wasm/engine.js";
import styles from "../styles/debugger.css?inline";
import { Breakpoints, Steps } from "./controls.tsx";
import { Effects } from "./Effects.tsx";
import { Variables } from "./Variables.tsx";

const useStyles = hookForStyles(styles);

export function Debugger() {
  const t = useText();
  const debugging = debuggingOf(useStore());
  const section = useStyles<HTMLElement>();
  const shown = debugging.shown.value;
  const status = debugging.status.value;
  // The button that opened it may have gone with the stages.
  useLayoutEffect(() => section.current?.focus({ preventScroll: true }), []);
  // An embed that is removed must not leave the debugger's worker behind.
  useEffect(() => () => debugging.close(), []);
  return (
    <section
      ref={section}
      class="debugger card"
      tabIndex={-1}
      aria-label={t("Debugger", "调试器")}
      aria-busy={status.kind === "seeking"}
      onKeyDown={(event) => takeKey(event, debugging)}
    >
      <div class="debugger-bar">
        <div class="section-head">
          <h2>
            {shown ? <code>{shown.trace.method}</code> : t("Debugger", "调试器")}{" "}
            {shown && <span class="muted small">{describeCaller(t, shown.trace)}</span>}
          </h2>
          <IconButton
            icon="close"
            label={t("Close the debugger", "关闭调试器")}
            onClick={() => debugging.close()}
          />
        </div>
        <Steps debugging={debugging} />
      </div>
      <Status status={status} debugging={debugging} />
      {shown && <Statement {...shown} isCurrent={debugging.stop.value !== undefined} />}
      <Breakpoints debugging={debugging} />
    </section>
  );
}

function takeKey(event: KeyboardEvent, debugging: Debugging): void {
  const by = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key];
  if (!by || event.target instanceof HTMLInputElement || event.altKey || !debugging.stop.value) return;
  event.preventDefault();
  debugging.step(by);
}

function describeCaller(t: Translate, { task, isCombiner }: CallTrace): string {
  if (!task) return t("in the driver", "在 Driver 中");
  const [job, id] = task;
  const where = [job > 0 && t(`job ${job + 1}`, `作业 ${job + 1}`), taskName(id)].filter(Boolean).join(" · ");
  return isCombiner
    ? t(`as the combiner of ${where}`, `作为 ${where} 的 Combiner`)
    : t(`in ${where}`, `在 ${where} 中`);
}

function Status({ status, debugging }: { status: DebugStatus; debugging: Debugging }) {
  const t = useText();
  return (
    <div class="debugger-status" role="status" data-kind={status.kind}>
      {describeStatus(t, status, debugging.lines.value.length > 0)}
      {status.kind === "seeking" && (
        <button type="button" class="button" onClick={() => debugging.cancel()}>
          {t("Stop looking", "停止查找")}
        </button>
      )}
    </div>
  );
}

function describeStatus(t: Translate, status: DebugStatus, hasLines: boolean): string {
  switch (status.kind) {
    case "ready":
      return "";
    case "seeking":
      return t("Running the program again, up to that point…", "正在重新运行程序，直到那个位置…");
    case "stopped":
      return t("Stopped.", "已停止。");
    case "crashed":
      return t(`The debugger stopped: ${status.message}`, `调试器停止了：${status.message}`);
    case "missed":
      return {
        write: t(
          "A class of Hadoop's wrote this pair, and no line of yours.",
          "这个键值对是 Hadoop 自带的类写出的，不是你的代码。",
        ),
        call: t("No method of yours makes that call.", "这次调用不是由你的方法完成的。"),
        failure: t("The exception was not thrown in your code.", "异常不是在你的代码里抛出的。"),
        program: t("The program must compile before it can be stepped.", "程序要先通过编译，才能单步执行。"),
        earlier: t("There is no such stop before this one.", "在这之前没有可以停下的地方了。"),
        later:
          t("The program ends without such a stop.", "程序运行到结束，没有再遇到可以停下的地方。") +
          (hasLines
            ? t(" A breakpoint must be on the first line of a statement.", "断点要设在语句的第一行。")
            : ""),
      }[status.what];
  }
}

function Statement({ trace, at, work, isCurrent }: Found & { work: Work; isCurrent: boolean }) {
  const t = useText();
  const stop = trace.stops[at] as CallStop;
  const sources = work.program?.sources ?? [];
  const text = sources.find(({ name }) => name === stop.at.file)?.text.split("\n")[stop.at.line - 1];
  const lead = stop.isLast
    ? t("Returns at", "返回于")
    : stop.place.stop === 0
      ? t("Starts at", "开始于")
      : t("Next", "下一步执行");
  return (
    <div class="debugger-body" inert={!isCurrent}>
      <p class="statement" aria-live="polite">
        <span class="muted small">
          {lead} {labelOf(stop.at.file, sources)}:{stop.at.line} · {t("step", "第")}{" "}
          {figure(stop.place.stop + 1)}
          {t("", " 步")}
          {stop.methods.length > 1 && ` · ${stop.methods.slice(-4).join(" › ")}`}
        </span>
        <code>{text?.trim()}</code>
      </p>
      <Variables stop={stop} previous={trace.stops[at - 1]} reused={trace.reused} />
      <Effects stops={trace.stops} at={at} />
    </div>
  );
}
