import { render } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { Check } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import { StoreProvider } from "../common/StoreProvider.tsx";
import { explainProblem, type Problem, problemOf } from "./problems.ts";
import type { Kind } from "./questions.ts";
import { type Quiz, Variants } from "./quiz.ts";
import { MAX_SEED_LENGTH } from "./SeedForm.tsx";
import { Sheets } from "./Sheets.tsx";

const MAX_SHEETS = 200;

/** One on each line. Two cells that are pasted from a spreadsheet make one seed. Students may share a name. */
function seedsIn(text: string): string[] {
  const seeds = text.split("\n").map((line) => line.trim().replace(/\s+/g, " ").slice(0, MAX_SEED_LENGTH));
  return seeds.filter(Boolean);
}

/** A browser prints the whole page, so the sheets stand before the app, and the styles hide what follows them. */
function showPaper(paper: HTMLElement, isShown: boolean): void {
  if (isShown) document.body.prepend(paper);
  else paper.remove();
  document.documentElement.classList.toggle("predict-printing", isShown);
}

export function PrintForm({ quiz, kinds }: { quiz: Quiz; kinds: Kind[] }) {
  const t = useText();
  const store = useStore();
  const [names, setNames] = useState(store.viewer.view.value.seed);
  const [hasKey, setHasKey] = useState(true);
  const [made, setMade] = useState<number>();
  const [problem, setProblem] = useState<Problem>();
  const seeds = seedsIn(names);
  const variants = useRef<Variants | undefined>(undefined);
  const paper = useMemo(
    () => Object.assign(document.createElement("div"), { className: "predict-paper" }),
    [],
  );
  useLayoutEffect(
    () => () => {
      variants.current?.dispose();
      showPaper(paper, false);
    },
    [],
  );

  async function quizzesForSeeds(): Promise<Quiz[]> {
    const quizzes: Quiz[] = [];
    variants.current = new Variants(store.language, quiz);
    try {
      for (const seed of seeds) {
        setMade(quizzes.length);
        quizzes.push(await variants.current.quizFor(seed));
      }
      return quizzes;
    } finally {
      variants.current.dispose();
      setMade(undefined);
    }
  }

  async function printSheets(): Promise<void> {
    if (made !== undefined) return;
    setProblem(undefined);
    showPaper(paper, false);
    const quizzes = seeds.length > 0 ? await quizzesForSeeds() : [quiz];
    render(
      <StoreProvider store={store}>
        <Sheets quizzes={quizzes} kinds={kinds} hasKey={hasKey} />
      </StoreProvider>,
      paper,
    );
    showPaper(paper, true);
    print();
  }

  return (
    <details class="predict-print">
      <summary>{t("Print as a sheet", "打印成练习卷")}</summary>
      <label>
        {t(
          "For a different sheet for each student, give one name or student number on each line.",
          "要给每个学生一份不同的卷子，请每行填一个姓名或学号。",
        )}
        <textarea
          rows={3}
          value={names}
          spellcheck={false}
          onInput={(event) => setNames(event.currentTarget.value)}
        />
      </label>
      <div class="actions">
        <button
          type="button"
          class="button"
          disabled={kinds.length === 0 || seeds.length > MAX_SHEETS}
          aria-disabled={made !== undefined}
          onClick={() => printSheets().catch((error) => setProblem(problemOf(error)))}
        >
          {t("Print", "打印")}
        </button>
        <Check
          label={t("With the answer key", "附参考答案")}
          value={hasKey}
          onChange={(isOn) => setHasKey(Boolean(isOn))}
        />
        <span role="status">
          {made !== undefined &&
            t(
              `Making sheet ${made + 1} of ${seeds.length}…`,
              `正在生成第 ${made + 1} 份，共 ${seeds.length} 份……`,
            )}
          {seeds.length > MAX_SHEETS && t(`Give at most ${MAX_SHEETS} names.`, `最多填 ${MAX_SHEETS} 个。`)}
        </span>
      </div>
      <div role="alert">{problem && <ErrorText text={explainProblem(t, problem)} />}</div>
    </details>
  );
}
