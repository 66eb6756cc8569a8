// Defines <shuffle-scope>. This file is all that a page downloads until an element scrolls into view, and it does
// nothing where there is no DOM, so that it is safe to import on a server.

import { JobError, type JobResult } from "../api/types.ts";
import { ATTRIBUTES, SOURCE_ATTRIBUTES } from "./attributes.ts";
import type { Mounted } from "./mount.tsx";

interface ShuffleScopeEvents {
  result: CustomEvent<JobResult>;
  failure: CustomEvent<JobError>;
}

export interface ShuffleScopeElement extends HTMLElement {
  addEventListener: (<Type extends keyof ShuffleScopeEvents>(
    type: Type,
    listener: (event: ShuffleScopeEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];
}

declare global {
  interface HTMLElementTagNameMap {
    "shuffle-scope": ShuffleScopeElement;
  }
}

const NAME = "shuffle-scope";

function define(): void {
  // An element without a box of its own would never be seen to scroll into view.
  const blockStyle = new CSSStyleSheet();
  blockStyle.replaceSync(
    ":host { display: block; min-height: 1px; margin-block: 1em } :host([hidden]) { display: none }",
  );

  class ShuffleScope extends HTMLElement {
    static readonly observedAttributes = ATTRIBUTES;

    readonly #root = this.attachShadow({ mode: "open" });
    #watcher: IntersectionObserver | undefined;
    #mounted: Mounted | undefined;

    constructor() {
      super();
      this.#showChildren();
    }

    connectedCallback(): void {
      if (this.#watcher) return;
      const watcher = new IntersectionObserver(
        (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(watcher),
        {
          rootMargin: "200px",
        },
      );
      this.#watcher = watcher;
      watcher.observe(this);
    }

    disconnectedCallback(): void {
      // An element that is only being moved keeps its reader's edits.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#watcher?.disconnect();
        this.#mounted?.unmount();
        this.#watcher = this.#mounted = undefined;
        this.#showChildren();
      });
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (before !== after) this.#mounted?.update(SOURCE_ATTRIBUTES.includes(name));
    }

    async #start(watcher: IntersectionObserver): Promise<void> {
      watcher.disconnect();
      try {
        const { mount } = await import("./mount.tsx");
        if (this.#watcher === watcher) this.#mounted ??= mount(this, this.#root);
      } catch {
        // Not even the wording has loaded, so this is in both languages.
        const message = "Shufflescope did not load. Reload the page. 加载失败，请刷新页面。";
        this.#root.prepend(
          Object.assign(document.createElement("p"), { role: "alert", textContent: message }),
        );
        const detail = new JobError("engine", message);
        this.dispatchEvent(new CustomEvent("failure", { detail, bubbles: true, composed: true }));
      }
    }

    #showChildren(): void {
      this.#root.adoptedStyleSheets = [blockStyle];
      this.#root.replaceChildren(document.createElement("slot"));
    }
  }

  customElements.define(NAME, ShuffleScope);
}

if (typeof customElements !== "undefined" && !customElements.get(NAME)) define();
