import { useLayoutEffect, useState } from "preact/hooks";
import { type Store, useStore } from "../../state/store.ts";
import { type Problem, problemOf } from "./problems.ts";
import { outcomeOf, type Quiz, quizOf, Variants } from "./quiz.ts";

export interface Prepared {
  quiz?: Quiz;
  /** The one on the user's own input. */
  original?: Quiz;
  /** The store whose runner has the quiz's run. */
  store?: Store;
  problem?: Problem;
  /** While this is set, the other fields are about the last run. */
  isBusy: boolean;
}

/** The questions about a job of the open work. They follow its edits. */
export function useQuiz(job: number, seed: string): Prepared {
  const store = useStore();
  const { runner, language } = store;
  const [prepared, setPrepared] = useState<Prepared>({ isBusy: true });
  const outcome = outcomeOf(runner, job);
  const isPending = runner.pending.value;
  const isTraced = runner.tracedKey.value !== undefined;

  useLayoutEffect(() => {
    setPrepared((last) => ({ ...last, isBusy: true }));
    // A traced run has recorded only one key.
    if (isTraced) runner.trace(undefined);
    if (isPending || isTraced) return;
    let isCurrent = true;
    let variants: Variants | undefined;
    async function prepare(): Promise<Omit<Prepared, "isBusy">> {
      const original = await quizOf(runner, job);
      if (!seed || !isCurrent) return { quiz: original, original, store };
      variants = new Variants(language, original);
      return { quiz: await variants.quizFor(seed), original, store: variants.store };
    }
    prepare()
      .catch((error) => ({ problem: problemOf(error) }))
      .then((result) => isCurrent && setPrepared({ ...result, isBusy: false }));
    return () => {
      isCurrent = false;
      variants?.dispose();
    };
  }, [outcome, isPending, isTraced, job, seed]);
  return prepared;
}
