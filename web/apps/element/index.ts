// Defines <shuffle-scope>. This file is all that a page downloads until an element scrolls into view, and it
// does nothing where there is no DOM, so that it is safe to import on a server.
//
// A browser that is too old must still parse this file to say so, which rules out #private fields.

import type { JobResult } from "../../engine/jobResult.ts";
import type { CheckResult } from "../../exercise/checkResult.ts";
import { ATTRIBUTES } from "../../formats/attributes.ts";
import { BARE_ALERT_STYLE, NEW_ENOUGH, TOO_OLD } from "../../ui/browsers.ts";
import { JobError } from "../api/types.ts";
import type { Mounted } from "./mount.tsx";

interface ShuffleScopeEvents {
  result: CustomEvent<JobResult>;
  failure: CustomEvent<JobError>;
  checked: CustomEvent<CheckResult>;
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
const NOT_LOADED =
  "Shufflescope did not load. It may have been updated, or the connection lost. Reload the page. 加载失败，可能是网站已更新或网络中断。请刷新页面。";

/** Says why an element cannot start. Not even the wording has loaded, so the message is in both languages. */
function fail(element: HTMLElement, root: ShadowRoot, message: string): void {
  const alert = document.createElement("p");
  alert.setAttribute("role", "alert");
  alert.style.cssText = BARE_ALERT_STYLE;
  alert.textContent = message;
  root.prepend(alert);
  const detail = new JobError("engine", message);
  element.dispatchEvent(new CustomEvent("failure", { detail, bubbles: true, composed: true }));
}

function refusingElement(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (this.shadowRoot) return;
      const root = this.attachShadow({ mode: "open" });
      root.append(document.createElement("slot"));
      // The page's own scripts, which come after ours, have yet to listen.
      setTimeout(() => fail(this, root, TOO_OLD));
    }
  };
}

function workingElement(): CustomElementConstructor {
  // An element without a box of its own would never be seen to scroll into view.
  const blockStyle = new CSSStyleSheet();
  blockStyle.replaceSync(
    ":host { display: block; min-height: 1px; margin-block: 1em } :host([hidden]) { display: none }",
  );

  return class ShuffleScope extends HTMLElement {
    static readonly observedAttributes = ATTRIBUTES;

    private readonly root = this.attachShadow({ mode: "open" });
    private watcher: IntersectionObserver | undefined;
    private mounted: Mounted | undefined;

    constructor() {
      super();
      this.showChildren();
    }

    connectedCallback(): void {
      if (this.watcher) return;
      const watcher = new IntersectionObserver(
        (entries) => entries.some((entry) => entry.isIntersecting) && this.start(watcher),
        {
          rootMargin: "200px",
        },
      );
      this.watcher = watcher;
      watcher.observe(this);
    }

    disconnectedCallback(): void {
      // An element that is only being moved keeps its reader's edits.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.watcher?.disconnect();
        this.mounted?.unmount();
        this.watcher = this.mounted = undefined;
        this.showChildren();
      });
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (before !== after) this.mounted?.update(name);
    }

    private async start(watcher: IntersectionObserver): Promise<void> {
      watcher.disconnect();
      try {
        const { mount } = await import("./mount.tsx");
        if (this.watcher === watcher) this.mounted ??= mount(this, this.root);
      } catch {
        fail(this, this.root, NOT_LOADED);
      }
    }

    private showChildren(): void {
      this.root.adoptedStyleSheets = [blockStyle];
      this.root.replaceChildren(document.createElement("slot"));
    }
  };
}

if (typeof customElements !== "undefined" && !customElements.get(NAME))
  customElements.define(NAME, CSS.supports(NEW_ENOUGH) ? workingElement() : refusingElement());
