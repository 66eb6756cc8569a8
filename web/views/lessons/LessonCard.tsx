import { useState } from "preact/hooks";
import { FIRST_LESSON, type Lesson } from "../../state/lesson.ts";
import { useStore } from "../../state/store.ts";
import { differsFromLesson, hasLeftLesson } from "../../state/work.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { Prose } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { useLessons } from "./useLessons.ts";

const SMALL_SCREEN = "(max-width: 699px), (max-height: 560px)";

export function LessonCard() {
  const t = useText();
  const { draft, language, opener, isEmbedded } = useStore();
  const lesson = draft.lesson.value;
  const work = draft.work.value;
  // On a phone the first screen has room for the answer or for the text, and the answer comes first.
  const startsFolded = lesson?.name === FIRST_LESSON && !isEmbedded && matchMedia(SMALL_SCREEN).matches;
  const [toggled, setToggled] = useState<Lesson>();
  if (!lesson || hasLeftLesson(work)) return null;

  const isFolded = startsFolded !== (toggled === lesson);
  const isChanged = differsFromLesson(work);
  const prose = lesson[language.value];
  return (
    <section class="lesson" aria-label={t("Lesson", "课程")}>
      <div class="lesson-head">
        <h2>
          <button type="button" aria-expanded={!isFolded} onClick={() => setToggled(toggled === lesson ? undefined : lesson)}>
            <Icon name={isFolded ? "right" : "down"} />
            <span>
              <Prose text={prose.title} />
            </span>
          </button>
        </h2>
        <span class="muted">
          {isChanged
            ? t("The text is about the job before it was changed", "文字说明针对的是修改前的作业")
            : !isEmbedded && prose.chapter}
        </span>
        {isChanged && !isFolded && (
          <button type="button" class="button quiet" onClick={() => opener.openLesson(lesson)}>
            {t("Reset the lesson", "重置本课")}
          </button>
        )}
        {!isEmbedded && <Navigation lesson={lesson} />}
      </div>
      <p hidden={isFolded}>
        <Prose text={prose.text} />
      </p>
      <p class="try" hidden={isFolded}>
        <strong>{t("Try", "试一试")}</strong> <Prose text={prose.try} />
      </p>
    </section>
  );
}

function Navigation({ lesson }: { lesson: Lesson }) {
  const t = useText();
  const { opener } = useStore();
  const lessons = useLessons();
  const at = lessons.findIndex(({ name }) => name === lesson.name);
  const towards = (other: Lesson | undefined) => ({
    disabled: !other,
    onClick: () => other && opener.openLesson(other),
  });
  return (
    <>
      {lesson.name !== FIRST_LESSON && <IconButton icon="left" label={t("Previous lesson", "上一课")} {...towards(lessons[at - 1])} />}
      <IconButton icon="right" label={t("Next lesson", "下一课")} {...towards(lessons[at + 1])} />
    </>
  );
}
