import { effect } from "@preact/signals";
import { render } from "preact";
import { STAGES } from "../element/attributes.ts";
import { App } from "./App.tsx";
import { FIRST_LESSON } from "./lessons/lesson.ts";
import { loadLessons } from "./lessons/useLessons.ts";
import { loadPanel } from "./stages/panels.ts";
import { Library } from "./state/library.ts";
import { sourceOfFragment } from "./state/opener.ts";
import { Preferences } from "./state/preferences.ts";
import { createStore, StoreContext } from "./state/store.ts";
import "./styles/page.css";

const QUIET_MS = 500;

const preferences = new Preferences();
const store = createStore(preferences.language);
const { draft, opener, runner } = store;
const library = new Library(draft);

effect(() => {
  document.documentElement.lang = preferences.language.value === "zh" ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = preferences.theme.value;
});

addEventListener("beforeunload", (event) => {
  if (library.hasUnsavedWork) event.preventDefault();
});

/** The rest of the site downloads once it cannot delay the first result, or the drawing of it. */
const stopWaiting = effect(() => {
  if (runner.outcome.value.kind === "loading") return;
  queueMicrotask(() => stopWaiting());
  setTimeout(() => {
    loadLessons();
    for (const stage of STAGES) loadPanel(stage);
    // Where there can be no service worker, the page only lacks its copy for use offline.
    if (import.meta.env.PROD) navigator.serviceWorker?.register("./service-worker.js").catch(() => {});
  }, QUIET_MS);
});

/** An address describes the work only until that changes. Left in place, a reload would open it over the changes. */
async function openAddress(): Promise<boolean> {
  const { hash } = location;
  const source = sourceOfFragment(hash);
  if (!source) return false;
  const opened = await opener.open(source);
  const [job, files, program] = [draft.job.value, draft.files.value, draft.program.value];
  const stop = effect(() => {
    const isAsOpened =
      draft.job.value === job && draft.files.value === files && draft.program.value === program;
    if (isAsOpened || (!opened && !draft.edited.value)) return;
    if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
    queueMicrotask(() => stop());
  });
  return opened;
}

async function start(): Promise<void> {
  const last = await library.load();
  addEventListener("hashchange", openAddress);
  if (await openAddress()) return;
  const error = opener.error.value;
  if (typeof last === "object") opener.resume(last);
  else if (!(await opener.open({ lesson: last ?? FIRST_LESSON })))
    await opener.open({ lesson: FIRST_LESSON });
  opener.error.value ??= error;
}

render(
  <StoreContext.Provider value={store}>
    <App library={library} preferences={preferences} />
  </StoreContext.Provider>,
  document.getElementById("app") as HTMLElement,
);
start();
