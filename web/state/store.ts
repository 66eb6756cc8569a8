import { type ReadonlySignal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Visibility } from "../formats/attributes.ts";
import type { Language } from "../text/translate.ts";
import { Comparison } from "./comparison.ts";
import { Draft } from "./draft.ts";
import { Opener } from "./opener.ts";
import { Playback } from "./playback.ts";
import { Runner } from "./runner.ts";
import { Viewer } from "./viewer.ts";

export type Store = ReturnType<typeof createStore>;

/** The state of the page, or of one embed. Each part watches only those made before it. */
export function createStore(language: ReadonlySignal<Language>, embedded?: ReadonlySignal<Visibility>) {
  const draft = new Draft();
  const runner = new Runner(draft);
  const viewer = new Viewer(runner, embedded ? undefined : globalThis.history?.state?.view);
  const playback = new Playback(runner, viewer);
  const comparison = new Comparison(runner);
  const opener = new Opener({ draft, runner, viewer, playback, comparison }, Boolean(embedded));
  /** The panes and controls that are shown. */
  const visibility = embedded ?? signal<Visibility>({});
  return {
    language,
    isEmbedded: Boolean(embedded),
    visibility,
    draft,
    runner,
    viewer,
    playback,
    comparison,
    opener,
  };
}

export const StoreContext = createContext<Store | undefined>(undefined);

export function useStore(): Store {
  return useContext(StoreContext) as Store;
}

/** Returns a test of whether a pane or a control is shown. */
export function useShown<Kind extends keyof Visibility>(
  kind: Kind,
): (name: NonNullable<Visibility[Kind]>[number]) => boolean {
  const { visibility, viewer } = useStore();
  const names: string[] | undefined = visibility.value[kind];
  // A lesson's text tells what its run does, which would answer the questions.
  return (name) => !(name === "lesson" && viewer.isPredicting.value) && (names?.includes(name) ?? true);
}
