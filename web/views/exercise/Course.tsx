import { course } from "virtual:course";
import { exerciseIn } from "../../exercise/exercise.ts";
import { useStore } from "../../state/store.ts";
import { Prose } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { useStyles } from "./useStyles.ts";

/** The built-in exercises. Progress is read from the saved work, so it needs no record of its own. */
export function Course({ close }: { close: () => void }) {
  const t = useText();
  const { draft, opener, language } = useStore();
  const assignments = draft.workList.kept.value.flatMap(({ work }) => work.exercise ?? []);
  const workOn = (name: string) =>
    assignments.filter(({ folder }) => exerciseIn(folder).rules.builtIn === name);
  const hasPassed = (name: string) => workOn(name).some((work) => work.hasPassed);
  const passed = course.filter(({ name }) => hasPassed(name)).length;
  const levels = { easy: t("Easy", "入门"), medium: t("Medium", "进阶"), hard: t("Hard", "挑战") };
  return (
    <div class="course" ref={useStyles<HTMLDivElement>()}>
      <p>
        {t(
          `Each exercise checks your answer, and shows what is wrong with it. You have passed ${passed} of ${course.length}.`,
          `每道题都会自动检查你的答案，并指出错在哪里。共 ${course.length} 道题，你已通过 ${passed} 道。`,
        )}
      </p>
      <ol>
        {course.map(({ name, level, title }) => (
          <li key={name}>
            <button
              type="button"
              onClick={() => {
                close();
                opener.open({ exercise: name });
              }}
            >
              <span>
                <Prose text={title[language.value]} />
              </span>
              {hasPassed(name) ? (
                <strong class="passed">✓ {t("Passed", "已通过")}</strong>
              ) : (
                workOn(name).length > 0 && <span class="muted">{t("Started", "已开始")}</span>
              )}
              <span class="muted level">{levels[level]}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
