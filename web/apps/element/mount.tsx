// Starts one element: its state, its worker, its shadow tree and its events.

import { computed, effect, signal } from "@preact/signals";
import { render } from "preact";
import { logOf } from "../../engine/result.ts";
import { webAddress } from "../../formats/address.ts";
import { CONTROLS, PANES, SOURCE_ATTRIBUTES } from "../../formats/attributes.ts";
import { noteEntryScript } from "../../state/deploy.ts";
import { createStore, type Store } from "../../state/store.ts";
import { languageOf, plain, translators } from "../../text/translate.ts";
import { StoreProvider } from "../../views/common/StoreProvider.tsx";
import { MayScroll } from "../../views/results/OpenNotice.tsx";
import styles from "../../views/styles/embed.css?inline";
import { errorOf } from "../api/error.ts";
import { JobError } from "../api/types.ts";
import { Embed } from "./Embed.tsx";
import { NamedJob } from "./namedJob.ts";

export interface Mounted {
  /** Follows a change of that attribute. */
  update(name: string): void;
  unmount(): void;
}

// A constructed sheet is shared by every element, and needs nothing of the host's Content-Security-Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
noteEntryScript(import.meta.url);

export function mount(element: HTMLElement, root: ShadowRoot): Mounted {
  const attributes = signal(readAttributes(element));
  const store = createStore(
    computed(() => attributes.value.language),
    computed(() => attributes.value.visibility),
  );
  /** Whether the reader has done anything here since the host page last named a job. */
  let isInUse = false;
  const mayScroll = () => isInUse;
  const job = new NamedJob(element, store);
  const stopEvents = fireEvents(element, store);
  const container = document.createElement("div");
  container.className = "embed-frame";
  for (const type of ["click", "input", "drop"]) {
    const use = () => {
      isInUse = true;
    };
    container.addEventListener(type, use, { capture: true });
  }
  // To the host's shortcuts, all typing in a shadow tree seems to happen outside any text box.
  for (const type of ["keydown", "keypress", "keyup"] as const)
    container.addEventListener(type, (event) => event.ctrlKey || event.metaKey || event.stopPropagation());
  const draw = () => {
    const { theme, playground } = attributes.value;
    render(
      <StoreProvider store={store}>
        <MayScroll.Provider value={mayScroll}>
          <Embed theme={theme} playground={playground} />
        </MayScroll.Provider>
      </StoreProvider>,
      container,
    );
  };

  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  root.replaceChildren(container);
  draw();
  job.open();
  return {
    update(name) {
      attributes.value = readAttributes(element);
      draw();
      if (name !== "cluster" && !SOURCE_ATTRIBUTES.includes(name)) return;
      isInUse = false;
      if (name === "cluster") job.changeRunner();
      else job.open();
    },
    unmount() {
      stopEvents();
      render(null, container);
      store.runner.dispose();
    },
  };
}

function readAttributes(element: HTMLElement) {
  /** Names that we do not know are ignored, so that a page written for a later release still works. */
  function list<Name extends string>(attribute: string, known: readonly Name[]): Name[] | undefined {
    const names = element.getAttribute(attribute)?.split(/[\s,]+/);
    return names?.filter((name): name is Name => known.includes(name as Name));
  }
  return {
    visibility: { panes: list("panes", PANES), controls: list("controls", CONTROLS) },
    language: languageOf(element.closest("[lang]")?.getAttribute("lang") || navigator.language),
    theme: element.getAttribute("theme") ?? "auto",
    playground: playgroundOf(element),
  };
}

/**
 * On the site, this file is in `assets/`, under the playground. In another's bundle, only the page knows of
 * one.
 */
function playgroundOf(element: HTMLElement): URL | undefined {
  const own = /assets\/shufflescope-mount-[\w-]{8}\.js$/;
  const address =
    element.getAttribute("playground") ?? (own.test(import.meta.url) ? import.meta.url.replace(own, "") : "");
  return address ? webAddress(address) : undefined;
}

function fireEvents(element: HTMLElement, { runner, opener, language }: Store): () => void {
  const fire = (type: "result" | "failure", detail: unknown) =>
    element.isConnected &&
    element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  const t = () => translators[language.peek()];
  // Listeners run outside these effects, so that what they do to the element cannot start one again.
  const fail = (error: JobError) => queueMicrotask(() => fire("failure", error));
  const stops = [
    effect(() => {
      const outcome = runner.outcome.value;
      const failure = runner.failure.value;
      if (failure && outcome.kind === "ran")
        outcome.run
          .wordedAdvice(t())
          .then((advice) => advice && fail(errorOf(failure, t(), advice, logOf(outcome.run.summary))));
      else if (failure) fail(errorOf(failure, t()));
      else if (outcome.kind === "idle") fail(new JobError("job", plain(outcome.explain(t()))));
      else if (outcome.kind === "stopped" && outcome.why)
        fail(new JobError("engine", plain(outcome.why(t()))));
      else if (outcome.kind === "crashed") fail(new JobError("engine", outcome.message));
      else if (outcome.kind === "ran")
        outcome.run.result(t()).then((result) => result && fire("result", result));
    }),
    effect(() => {
      if (opener.error.value !== undefined) fail(new JobError("open", plain(opener.error.value(t()))));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
