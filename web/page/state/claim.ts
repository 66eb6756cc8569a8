const PREFIX = "shufflescope open ";

/** Tells the other tabs which saved work this one has open, by a lock that ends with the tab. */
export class Claim {
  /** A page that is not served securely has no locks, so another tab may delete what this one has open. */
  readonly isHeeded = navigator.locks !== undefined;

  readonly #tab = String(Math.random());
  #release: (() => void) | undefined;

  move(key: string | undefined): void {
    this.#release?.();
    const released = new Promise<void>((resolve) => {
      this.#release = resolve;
    });
    if (key)
      navigator.locks?.request(PREFIX + JSON.stringify([this.#tab, key]), { mode: "shared" }, () => released);
  }

  /** The keys that other tabs have open. */
  async others(): Promise<string[]> {
    const { held = [] } = (await navigator.locks?.query()) ?? {};
    return held.flatMap(({ name }) => {
      const [tab, key] = name?.startsWith(PREFIX) ? JSON.parse(name.slice(PREFIX.length)) : [this.#tab];
      return tab === this.#tab ? [] : [key];
    });
  }
}
