import { useState } from "preact/hooks";
import { useStore } from "../../../state/store.ts";
import type { Work } from "../../../state/work.ts";
import { useText } from "../../../ui/useText.ts";
import { Lazy } from "../../common/Lazy.tsx";

/** Compare's heading, with the ways to read, open and drop the pinned work. */
export function CompareHead({ title, pinned }: { title: string; pinned: Work }) {
  const t = useText();
  const store = useStore();
  const { comparison, opener } = store;
  const [showsCode, setShowsCode] = useState(false);
  const sources = pinned.program?.sources;
  const setAside = comparison.setAside.value;
  const swap = () =>
    import("./swap.ts")
      .then((code) => code.swapWithPinned(store, pinned))
      .catch((error) => opener.report(error));
  return (
    <>
      <div class="file-head compare-head">
        <h3>{title}</h3>
        {sources && (
          <button
            type="button"
            class="button"
            aria-expanded={showsCode}
            onClick={() => setShowsCode(!showsCode)}
          >
            {t("Pinned code", "固定的代码")}
          </button>
        )}
        {setAside && (
          <button
            type="button"
            class="button"
            title={t("Open the pinned program, and pin this one", "打开固定的程序，并固定现在这个")}
            onClick={swap}
          >
            {pinned.lesson ? t("Back to the lesson", "回到本课") : t("Open the pinned job", "打开固定的作业")}
          </button>
        )}
        <button type="button" class="button" onClick={() => comparison.unpin()}>
          {t("Unpin", "取消固定")}
        </button>
      </div>
      {(setAside?.pinned || setAside?.pinning) && (
        <p class="hint">
          {t(
            "The run that you pinned comes back when you unpin this one or leave the lesson.",
            "你自己固定的运行还在：取消这次固定或离开本课后，它就会恢复。",
          )}
        </p>
      )}
      {sources && showsCode && (
        <Lazy load={() => import("./PinnedSources.tsx")} onFailure={() => setShowsCode(false)}>
          {(code) => <code.PinnedSources sources={sources} />}
        </Lazy>
      )}
    </>
  );
}
