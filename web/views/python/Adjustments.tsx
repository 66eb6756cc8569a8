import { useLayoutEffect, useRef } from "preact/hooks";
import type { Adjustment } from "../../state/adoptCommands.ts";
import { code, type Translate } from "../../text/translate.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";

/** Says how a pasted command was changed to run here. */
export function Adjustments({ adjustments, onClose }: { adjustments: Adjustment[]; onClose: () => void }) {
  const t = useText();
  const notice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => notice.current?.scrollIntoView({ block: "nearest" }), [adjustments]);
  return (
    <div class="notice source-notice adjustments" role="status" ref={notice}>
      <div>
        <p>
          {adjustments.length > 0
            ? t(
                "The job is set up from your command, with these changes:",
                "已按你的命令设置作业，并做了以下改动：",
              )
            : t(
                "The job is set up from your command, with no changes.",
                "已按你的命令设置作业，没有任何改动。",
              )}
        </p>
        <ul>
          {adjustments.map((adjustment, at) => (
            <li key={at}>
              <Sentence text={describe(t, adjustment)} />
            </li>
          ))}
        </ul>
      </div>
      <IconButton icon="close" label={t("Hide this notice", "隐藏这条提示")} onClick={onClose} />
    </div>
  );
}

function describe(t: Translate, adjustment: Adjustment): string {
  switch (adjustment.kind) {
    case "replaced": {
      const [from, to] = [code(adjustment.from), code(adjustment.to)];
      return t(`${from} is now ${to}.`, `${from} 改成了 ${to}。`);
    }
    case "dropped":
      return t(
        `${code(adjustment.words)} is left out, as it is for a real cluster.`,
        `${code(adjustment.words)} 是给真实集群的，所以去掉了。`,
      );
    case "shipped":
      return t(
        `${code(adjustment.name)} is now shipped with the job, so that the tasks can find it.`,
        `${code(adjustment.name)} 现在随作业一起分发，这样任务才能找到它。`,
      );
    case "created":
      return t(
        `${code(adjustment.name)} is new and empty. Paste its code.`,
        `新建了空的 ${code(adjustment.name)}，请粘贴它的代码。`,
      );
  }
}
