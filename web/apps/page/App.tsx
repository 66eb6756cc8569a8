import { useRef } from "preact/hooks";
import type { Autosave } from "../../saved/autosave.ts";
import type { Preferences } from "../../state/preferences.ts";
import { useStore } from "../../state/store.ts";
import { JumpLink } from "../../ui/JumpLink.tsx";
import { useText } from "../../ui/useText.ts";
import { Editor } from "../../views/Editor.tsx";
import { FileDrop } from "../../views/editor/FileDrop.tsx";
import { ImportedSpillDialog } from "../../views/importedSpill/ImportedSpillDialog.tsx";
import { LessonCard } from "../../views/lessons/LessonCard.tsx";
import { PracticeCards } from "../../views/practice/PracticeCards.tsx";
import { Results } from "../../views/Results.tsx";
import { SavedWorkNotice } from "../../views/sharing/SavedWorkNotice.tsx";
import { Header } from "./Header.tsx";
import { Panes } from "./Panes.tsx";

export function App({ autosave, preferences }: { autosave: Autosave; preferences: Preferences }) {
  const t = useText();
  const { draft } = useStore();
  const app = useRef<HTMLDivElement>(null);
  return (
    <div class="app" ref={app}>
      <JumpLink kind="skip-link" to="results">
        {t("Skip to the results", "跳到运行结果")}
      </JumpLink>
      <Header preferences={preferences} />
      <Panes
        preferences={preferences}
        editor={
          <aside class="editor" id="editor" aria-label={t("Job editor", "编辑区")}>
            {draft.isOpen.value && (
              <>
                <SavedWorkNotice autosave={autosave} />
                <Editor />
              </>
            )}
          </aside>
        }
        results={
          <Results
            card={
              <>
                <LessonCard />
                <PracticeCards />
              </>
            }
          />
        }
      />
      <FileDrop over={app} />
      <ImportedSpillDialog />
    </div>
  );
}
