import { course } from "virtual:course";
import { type Exercise, exerciseIn, taskIn } from "../../exercise/exercise.ts";
import { summaryOf } from "../../exercise/report.ts";
import { type ExerciseChoice, markingOf } from "../../state/classMarking.ts";
import { useStore } from "../../state/store.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { Select } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import { encodings } from "../editor/EncodingForm.tsx";
import { useFileDrop } from "../editor/useFileDrop.ts";
import { useStyles } from "../exercise/useStyles.ts";
import { FileButton } from "./FileButton.tsx";
import { MarkTable } from "./MarkTable.tsx";

export function MarkClass({ close }: { close: () => void }) {
  const t = useText();
  const store = useStore();
  const language = store.language.value;
  const marking = markingOf(store);
  const box = useStyles<HTMLDivElement>();
  const take = (files: File[]) => marking.takeFiles(files);
  const isDragging = useFileDrop(() => box.current?.closest("dialog"), take);

  const [open, held] = [marking.openFolder, marking.held.value];
  const titleOf = ({ task }: Exercise) => taskIn(language, task).title;
  const choices: ([ExerciseChoice | "", string] | undefined)[] = [
    marking.choice ? undefined : ["", t("Choose…", "请选择…")],
    open && ["open", t("Open now: ", "当前打开：") + titleOf(exerciseIn(open))],
    held && ["held", t("Loaded: ", "已载入：") + titleOf(held)],
    ...course.map(({ name, title }): [ExerciseChoice, string] => [`built-in:${name}`, title[language]]),
  ];
  const [result, error, waiting] = [
    marking.result.value,
    marking.error.value,
    marking.submissions.value.length,
  ];
  const isRunning = marking.running.value !== undefined;
  return (
    <div class="teacher" ref={box}>
      <div class="actions">
        <Select
          label={t("Exercise", "题目")}
          value={marking.choice ?? ""}
          choices={choices.filter((choice) => choice !== undefined)}
          onChange={(choice) => {
            if (choice) marking.choose(choice);
            marking.start();
          }}
        />
        <FileButton
          label={t("Use a teacher's zip…", "使用教师版 zip…")}
          accept=".zip"
          onChoose={(files) => marking.takeFiles(files, true)}
        />
      </div>
      <div class="drop-target" data-dragging={isDragging}>
        <p>
          {t(
            "Drop the submissions here: one zip or folder that has a file, a folder or a zip for each student. They are marked in this browser, and nothing is uploaded.",
            "把学生提交的答案拖到这里：一个 zip 或文件夹，其中每个学生对应一个文件、文件夹或 zip。批改在这个浏览器里完成，不会上传任何内容。",
          )}
        </p>
        <FileButton label={t("Choose the submissions…", "选择学生的答案…")} multiple onChoose={take} />
      </div>
      <Select
        label={t("The encoding of code that is not UTF-8", "不是 UTF-8 的代码所用的编码")}
        value={marking.encoding.value}
        choices={[["", t("Not chosen", "未选择")], ...encodings(t)]}
        onChange={(encoding) => {
          marking.encoding.value = encoding;
          marking.start();
        }}
      />
      {error && (
        <div class="notice error" role="alert">
          <ErrorText text={error(t)} />
        </div>
      )}
      {waiting > 0 && (
        <div class="actions">
          <p role="status">
            <Progress />
          </p>
          {marking.choice && (
            <button
              type="button"
              class="button"
              onClick={() => (isRunning ? marking.stop() : marking.start())}
            >
              {isRunning ? t("Stop", "停止") : t("Mark again", "重新批改")}
            </button>
          )}
        </div>
      )}
      {result && <MarkTable result={result} close={close} />}
    </div>
  );
}

function Progress() {
  const t = useText();
  const marking = markingOf(useStore());
  const total = marking.submissions.value.length;
  const marks = marking.result.value?.marks.filter((mark) => mark !== undefined) ?? [];
  if (!marking.choice && marks.length === 0)
    return t(`Submissions: ${total}. Now choose the exercise.`, `共 ${total} 份答案。请选择题目。`);
  return marks.length === total
    ? summaryOf(t, marks)
    : t(`${marks.length} of ${total} are marked.`, `共 ${total} 份，已批改 ${marks.length} 份。`);
}
