import { type Exercise, studentsCopy, taskIn, writeExercise } from "../../exercise/exercise.ts";
import { fileStem } from "../../exercise/names.ts";
import { encodeExerciseLink } from "../../formats/link.ts";
import { zipFiles } from "../../formats/zip.ts";
import { useStore } from "../../state/store.ts";
import { download } from "../../ui/download.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import { ExpectedOutput } from "../exercise/Task.tsx";
import { CopyBox } from "../sharing/CopyBox.tsx";
import { elementSnippet, frameSnippet } from "../sharing/snippets.ts";

/** An exercise that has passed its test, in the forms in which it is given out. */
export function Handouts({ exercise }: { exercise: Exercise }) {
  const t = useText();
  const { opener, language } = useStore();
  const link = useQuery(
    async () => ({ text: await encodeExerciseLink(writeExercise(studentsCopy(exercise))) }),
    [exercise],
  );
  const stem = fileStem(taskIn(language.value, exercise.task).title) || "exercise";
  const zipButton = (label: string, name: string, copy: Exercise) => (
    <button
      type="button"
      class="button"
      onClick={() =>
        zipFiles(writeExercise(copy)).then(
          (zip) => download(name, zip),
          (error) => opener.report(error),
        )
      }
    >
      <Icon name="download" />
      {label}
    </button>
  );
  if (!link) return null;
  const address = `${location.origin}${location.pathname}#share=${link.text}`;
  const studentsZip = `${stem}-students.zip`;
  return (
    <>
      <p class="passed" role="status">
        {t("✓ Your solution passes, and the starters do not.", "✓ 参考答案能通过检查，起始代码不能。")}
      </p>
      <ExpectedOutput exercise={exercise} isOpen />
      <h4>
        {t("For your students: the task, the example and the starters", "给学生：题目、示例和起始代码")}
      </h4>
      {link.text ? (
        <CopyBox label={t("Students' link", "学生链接")} rows={2} text={address} />
      ) : (
        <p>
          {t(
            "The example is too large for a link, so give out the zip.",
            "示例太大，放不进链接，请发放 zip。",
          )}
        </p>
      )}
      <CopyBox
        label={t("To embed it in a page", "嵌入网页")}
        rows={2}
        text={elementSnippet(link.text ? { share: link.text } : { src: studentsZip })}
      />
      {link.text && (
        <CopyBox
          label={t("For a course site that forbids scripts", "嵌入禁止脚本的教学平台")}
          rows={2}
          text={frameSnippet({ share: link.text })}
        />
      )}
      <div class="actions">
        {zipButton(t("Students' zip", "学生版 zip"), studentsZip, studentsCopy(exercise))}
        {link.text && (
          <a href={address} target="_blank" rel="noopener">
            {t("Try it as a student", "以学生身份试做")}
          </a>
        )}
      </div>
      <h4>
        {t("For you alone: also the solution and the hidden inputs", "只给你自己：另含参考答案和隐藏输入")}
      </h4>
      <div class="actions">
        {zipButton(t("Teacher's zip", "教师版 zip"), `${stem}-teacher.zip`, exercise)}
        <span class="hint">
          {t(
            "Keep it. It marks the class, and opens here to be changed.",
            "请保存好。批改时要用，也可以在这里重新打开并修改。",
          )}
        </span>
      </div>
    </>
  );
}
