import { useRef, useState } from "preact/hooks";
import { exerciseIn, taskIn } from "../../exercise/exercise.ts";
import { baseName, totalBytes } from "../../state/inputFile.ts";
import { useStore } from "../../state/store.ts";
import { javaOf, pythonOf, type Work } from "../../state/work.ts";
import type { KeptEntry } from "../../state/workList.ts";
import type { Language, Translate } from "../../text/translate.ts";
import { size, sum } from "../../text/units.ts";
import { useText } from "../../ui/useText.ts";
import { NotForStudents } from "./NotForStudents.tsx";
import { ZipButton } from "./ZipButton.tsx";

/** More would not fit the line. */
const NAMES_SHOWN = 30;

export function WorkDialog({ close }: { close: () => void }) {
  const t = useText();
  const { draft, opener } = useStore();
  const chooser = useRef<HTMLInputElement>(null);
  const earlier = draft.workList.earlier.value;
  return (
    <>
      <p>
        {t(
          "Your work is saved in this browser as you type. " +
            "A zip holds the picks, your Java and Python, and the input, to keep, to pass on, or to unpack for ",
          "你的修改会随时保存在这个浏览器里。zip 中包含预设组件、你的 Java 和 Python 代码以及输入，可以留存、发给别人，或解压后运行 ",
        )}
        <code>shufflescope run job.json</code>
      </p>
      <NotForStudents isZip />
      <div class="actions">
        <ZipButton />
        <button type="button" class="button" onClick={() => chooser.current?.click()}>
          {t("Open a zip…", "打开 zip…")}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => {
            close();
            opener.spillFiles.value = [];
          }}
        >
          {t("Inspect a real spill file…", "查看真实的溢写文件…")}
        </button>
        <input
          ref={chooser}
          type="file"
          accept=".zip"
          hidden
          onChange={({ currentTarget }) => {
            const zip = currentTarget.files?.[0];
            if (zip) opener.open({ zip });
            close();
          }}
        />
      </div>
      {earlier.length > 0 && <h3>{t("Earlier work", "之前的内容")}</h3>}
      <p class="hint">
        {t(
          "A browser may still clear what is saved here. Safari can do so after 7 days without a visit. " +
            "For work that matters, keep a zip.",
          "浏览器仍可能清除保存在这里的内容，例如 Safari 可能在 7 天未访问后清除。重要的内容请保存为 zip。",
        )}
      </p>
      <ul class="earlier-work">
        {earlier.map((entry) => (
          <EarlierWork key={entry.id} entry={entry} close={close} />
        ))}
      </ul>
    </>
  );
}

/** Of the exercise that the work answers, or is the solution of. */
function titleOf(t: Translate, language: Language, { exercise, exerciseDraft }: Work): string | undefined {
  const folder = exerciseDraft ?? exercise?.folder;
  const title = folder && taskIn(language, exerciseIn(folder).task).title;
  return exerciseDraft
    ? t(`Your exercise: ${title}`, `你出的题：${title}`)
    : exercise?.hasPassed
      ? `${title} ✓`
      : title;
}

function EarlierWork({ entry: { id, work, editedAt }, close }: { entry: KeptEntry; close: () => void }) {
  const t = useText();
  const { draft, opener, language } = useStore();
  const [isAsking, setAsking] = useState(false);
  const { lesson, files } = work;
  const [java, python] = [javaOf(work), pythonOf(work)];
  const sources = java && !java.isGenerated ? java.sources : [];
  const scripts = python && !python.isGenerated ? python.scripts : [];
  const code = [...sources, ...scripts];
  const names = (code.length > 0 ? code : files).slice(0, NAMES_SHOWN).map(({ name }) => baseName(name));
  const title = titleOf(t, language.value, work) ?? lesson?.[language.value].title ?? names.join(", ");
  const codeSizes = Object.entries({ Java: sources, Python: scripts }).map(([name, all]) => {
    const lines = sum(all, ({ text }) => text.split("\n").filter((line) => line.trim()).length);
    return all.length > 0 && t(`${name} lines: ${lines}`, `${name} ${lines} 行`);
  });
  const when = new Date(editedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <small class="muted">
          {[when, ...codeSizes, size(totalBytes(files)), files[0]?.text.slice(0, 80)]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </div>
      <button
        type="button"
        class="button"
        onClick={() => {
          opener.restore(id);
          close();
        }}
      >
        {t("Open", "打开")}
      </button>
      <button
        type="button"
        class="button quiet"
        // This button would shrink, and move its neighbour from under a click.
        onBlur={({ relatedTarget, currentTarget }) =>
          setAsking(isAsking && relatedTarget === currentTarget.previousElementSibling)
        }
        // The second half of a double click is no answer to the question.
        onClick={({ detail }) => (isAsking && detail <= 1 ? draft.workList.delete(id) : setAsking(true))}
      >
        {isAsking ? t("Delete permanently?", "确定删除？") : t("Delete", "删除")}
      </button>
    </li>
  );
}
