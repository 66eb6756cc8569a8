import { useStore } from "../../state/store.ts";
import { useText } from "../../ui/useText.ts";
import { useLessons } from "./useLessons.ts";

export function LessonMenu() {
  const t = useText();
  const { draft, opener } = useStore();
  const language = useStore().language.value;
  const lessons = useLessons();
  const open = draft.hasLeftLesson.value ? undefined : draft.lesson.value;
  const chapters = [...new Set(lessons.map((lesson) => lesson[language].chapter))];

  return (
    <label class="lesson-menu">
      <span>{t("Lessons", "课程")}</span>
      <select
        value={open?.name ?? ""}
        onChange={({ currentTarget }) => {
          const lesson = lessons.find(({ name }) => name === currentTarget.value);
          if (lesson) opener.openLesson(lesson);
        }}
      >
        {!open && <option value="">{t("Your own job", "你自己的作业")}</option>}
        {chapters.map((chapter) => (
          <optgroup key={chapter} label={chapter}>
            {lessons
              .filter((lesson) => lesson[language].chapter === chapter)
              .map((lesson) => (
                <option key={lesson.name} value={lesson.name}>
                  {lessons.indexOf(lesson) + 1}. {lesson[language].title.replaceAll("`", "")}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
