import { debuggingOf } from "../../state/debugging.ts";
import { useShown, useStore } from "../../state/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/useText.ts";

/** Opens the debugger at the first breakpoint or call, or where an exception was thrown. */
export function DebugButton({ at }: { at: "start" | "failure" }) {
  const t = useText();
  const debugging = debuggingOf(useStore());
  if (!useShown("controls")("java")) return null;
  const isStart = at === "start";
  return (
    <button
      type="button"
      class="button debug-button"
      onClick={() => (isStart ? debugging.start() : debugging.showFailure())}
    >
      <Icon name="play" />
      {isStart ? t("Debug", "调试") : t("See the variables where it was thrown", "查看抛出异常时的变量")}
    </button>
  );
}
