// Opens the job that an element's attributes name, on the runner that they name.

import type { Store } from "../../state/store.ts";
import type { Work } from "../../state/work.ts";
import { namedSource } from "../../state/workSource.ts";
import type { Cluster } from "../../wasm/engine.js";

export class NamedJob {
  /** The job as it came, before the attribute `cluster` changed it. It is set once the job is open. */
  #opened: Work | undefined;
  #requests = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly store: Store,
  ) {}

  async open(): Promise<void> {
    const { element } = this;
    const request = ++this.#requests;
    this.#opened = undefined;
    let original: Work | undefined;
    const isOpen = await this.store.opener.open(
      namedSource((name) => element.getAttribute(name)) ?? { inline: element },
      element.getAttribute("stage"),
      async (work) => {
        original = work;
        return onCluster(work, await this.#clusterFor(work));
      },
    );
    if (isOpen && request === this.#requests) this.#opened = original;
  }

  /** Unlike the attributes that name a job, `cluster` leaves the reader's edits in place. */
  async changeRunner(): Promise<void> {
    if (!this.#opened) return this.open();
    const { draft, opener } = this.store;
    const request = ++this.#requests;
    try {
      const cluster = await this.#clusterFor(this.#opened);
      if (request !== this.#requests) return;
      opener.error.value = undefined;
      draft.workList.changeView(onCluster(draft.work.value, cluster));
    } catch (error) {
      if (request === this.#requests) await opener.report(error);
    }
  }

  async #clusterFor({ cluster }: Work): Promise<Cluster | undefined> {
    const value = this.element.getAttribute("cluster");
    if (value === null) return cluster;
    return (await import("../../state/clusterChoice.ts")).clusterOfAttribute(cluster, value);
  }
}

/** As with the switch, a cluster that is turned off keeps its settings. */
function onCluster(work: Work, cluster: Cluster | undefined): Work {
  return { ...work, cluster, idleCluster: cluster ? undefined : (work.cluster ?? work.idleCluster) };
}
