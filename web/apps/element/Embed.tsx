import { useRef } from "preact/hooks";
import { useShown, useStore } from "../../state/store.ts";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import { Lazy } from "../../views/common/Lazy.tsx";
import { Editor } from "../../views/Editor.tsx";
import { FileDrop } from "../../views/editor/FileDrop.tsx";
import { LessonCard } from "../../views/lessons/LessonCard.tsx";
import { Results } from "../../views/Results.tsx";
import { OpenNotice } from "../../views/results/OpenNotice.tsx";
import { WayBack } from "../../views/sharing/SavedWorkNotice.tsx";
import { downloadWorkspace, shareText } from "../../views/sharing/share.ts";

export function Embed({ theme, playground }: { theme: string; playground: URL | undefined }) {
  const t = useText();
  const { draft, language } = useStore();
  const hasLesson = useShown("panes")("lesson");
  const hasInput = useShown("controls")("input");
  const embed = useRef<HTMLDivElement>(null);
  return (
    <div class="scope" data-theme={theme} lang={language.value === "zh" ? "zh-Hans" : "en"}>
      {draft.isOpen.value ? (
        <div class="embed" ref={embed}>
          {hasLesson && <LessonCard />}
          {draft.work.value.exercise && (
            <Lazy load={() => import("../../views/exercise/ExerciseCard.tsx")}>
              {(code) => <code.ExerciseCard />}
            </Lazy>
          )}
          <WayBack />
          <div class="editor">
            <Editor />
          </div>
          <Results />
          <p class="embed-foot">
            <span class="muted">
              {draft.isKept.value
                ? t("This page does not save your changes.", "本页不会保存你的修改。")
                : t(
                    "Shufflescope: Hadoop MapReduce, run in your browser",
                    "Shufflescope：在你的浏览器里运行 Hadoop MapReduce",
                  )}
            </span>
            <PlaygroundLink playground={playground} />
          </p>
          {hasInput && <FileDrop over={embed} />}
        </div>
      ) : (
        <>
          <OpenNotice />
          <slot />
        </>
      )}
    </div>
  );
}

/** A link to the playground that carries the reader's edits, or a zip of them where there can be no link. */
function PlaygroundLink({ playground }: { playground: URL | undefined }) {
  const t = useText();
  const store = useStore();
  const { draft, viewer, playback, runner, comparison } = store;
  const work = draft.work.value;
  // The link is made once the first result is in, and not at every step of a playing run.
  const isReady = playground && runner.outcome.value.kind !== "loading" && !playback.playing.value;
  const link = useQuery(
    () => (isReady ? shareText(store, "all").then((text) => ({ text, work })) : undefined),
    [
      isReady,
      work,
      viewer.view.value,
      playback.cursor.value,
      viewer.followed.value,
      runner.jobShown.value,
      comparison.pinned.value,
    ],
  );
  if (playground && link?.text) {
    // Until the next link is made, this one would leave the latest edit behind.
    const href = link.work === work ? new URL(`#share=${link.text}`, playground).href : undefined;
    return (
      <a href={href} target="_blank" rel="noopener">
        {t("Open in the playground", "在完整页面中打开")}
      </a>
    );
  }
  if (playground && !link) return null;
  return (
    <button type="button" class="button quiet" onClick={() => downloadWorkspace(store)}>
      {playground
        ? t("Too large for a link: save as a zip", "太大，放不进链接：保存为 zip")
        : t("Save as a zip", "保存为 zip")}
    </button>
  );
}
