import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Translate, translators } from "../../text/translate.ts";
import { firstLesson } from "../lessons/first.ts";
import type { Lesson } from "../lessons/lesson.ts";
import { Comparison } from "./comparison.ts";
import { Draft } from "./draft.ts";
import { Playback } from "./playback.ts";
import { Preferences } from "./preferences.ts";
import { Runner } from "./runner.ts";
import { Viewer } from "./viewer.ts";

export type Store = ReturnType<typeof createStore>;

/** Each part watches only those made before it. */
export function createStore() {
  const preferences = new Preferences();
  const draft = new Draft(firstLesson);
  const runner = new Runner(draft);
  const viewer = new Viewer(runner, firstLesson.opens);
  const playback = new Playback(runner, viewer);
  const comparison = new Comparison(runner);

  function openLesson(lesson: Lesson): void {
    draft.openLesson(lesson);
    viewer.reset(lesson.opens);
  }

  return { preferences, draft, runner, viewer, playback, comparison, openLesson };
}

export const StoreContext = createContext<Store | undefined>(undefined);

export function useStore(): Store {
  return useContext(StoreContext) as Store;
}

export function useText(): Translate {
  return translators[useStore().preferences.language.value];
}
