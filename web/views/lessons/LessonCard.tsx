import { useState } from "preact/hooks";
import { FIRST_LESSON, type Lesson } from "../../state/lesson.ts";
import { useStore } from "../../state/store.ts";
import { differsFromLesson } from "../../state/work.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { Prose } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { useLessons } from "./useLessons.ts";

const SMALL_SCREEN = "(max-width: 699px), (max-height: 560px)";

export function LessonCard() {
  const t = useText();
  const { draft, language, opener, playback, isEmbedded } = useStore();
  const lesson = draft.lesson.value;
  const work = draft.work.value;
  // A small screen has room for the view or for the text. The first answer and a running player come first.
  const needsRoom = lesson?.name === FIRST_LESSON || playback.cursor.value !== null;
  const [chosen, setChosen] = useState<{ lesson: Lesson; isFolded: boolean }>();
  if (!lesson) return null;

  const prose = lesson[language.value];
  const reset = (
    <button type="button" class="button quiet" onClick={() => opener.openLesson(lesson)}>
      {t("Reset the lesson", "重置本课")}
    </button>
  );
  // An embed has no menu of lessons, so it keeps the way back.
  if (draft.hasLeftLesson.value) return isEmbedded ? <p class="lesson">{reset}</p> : null;

  const isFolded =
    chosen?.lesson === lesson
      ? chosen.isFolded
      : needsRoom && !isEmbedded && matchMedia(SMALL_SCREEN).matches;
  const isChanged = differsFromLesson(work);
  return (
    <section class="lesson" aria-label={t("Lesson", "课程")}>
      <div class="lesson-head">
        <h2>
          <button
            type="button"
            aria-expanded={!isFolded}
            onClick={() => setChosen({ lesson, isFolded: !isFolded })}
          >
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
        {isChanged && !isFolded && reset}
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
  const [previous, next] = [lessons[at - 1], lessons[at + 1]];
  return (
    <>
      {previous && (
        <IconButton
          icon="left"
          label={t("Previous lesson", "上一课")}
          onClick={() => opener.openLesson(previous)}
        />
      )}
      <button
        type="button"
        class="button quiet"
        aria-label={t("Next lesson", "下一课")}
        aria-disabled={!next}
        onClick={() => next && opener.openLesson(next)}
      >
        {t("Next", "下一课")}
        <Icon name="right" />
      </button>
    </>
  );
}
