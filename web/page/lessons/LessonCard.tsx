import { code } from "../../text/translate.ts";
import { useStore, useText } from "../state/store.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Sentence } from "../ui/text.tsx";
import { useLessons } from "./useLessons.ts";

export function LessonCard() {
  const t = useText();
  const { draft, preferences, openLesson } = useStore();
  const lessons = useLessons();
  const lesson = draft.lesson.value;
  if (!lesson) return null;

  const prose = lesson[preferences.language.value];
  const at = lessons.findIndex(({ name }) => name === lesson.name);
  const [previous, next] = [lessons[at - 1], lessons[at + 1]];
  return (
    <section class="lesson" aria-label={t("Lesson", "课程")}>
      <div class="lesson-head">
        <h2>
          <Prose text={prose.title} />
        </h2>
        <span class="muted">{prose.chapter}</span>
        {draft.edited.value && (
          <button type="button" class="button quiet" onClick={() => openLesson(lesson)}>
            {t("Reset the lesson", "重置本课")}
          </button>
        )}
        <IconButton
          icon="left"
          label={t("Previous lesson", "上一课")}
          disabled={!previous}
          onClick={() => previous && openLesson(previous)}
        />
        <IconButton
          icon="right"
          label={t("Next lesson", "下一课")}
          disabled={!next}
          onClick={() => next && openLesson(next)}
        />
        <IconButton
          icon="close"
          label={t("Close the lesson", "关闭课程")}
          onClick={() => draft.closeLesson()}
        />
      </div>
      <p>
        <Prose text={prose.text} />
      </p>
      <p class="try">
        <strong>{t("Try", "试一试")}</strong> <Prose text={prose.try} />
      </p>
    </section>
  );
}

function Prose({ text }: { text: string }) {
  return <Sentence text={text.replace(/`([^`]*)`/g, (_, marked: string) => code(marked))} />;
}
