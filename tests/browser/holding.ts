// A job that is slow on every machine would make its test slow too. So a test holds the job up instead.

import type { Page } from "@playwright/test";

declare global {
  /** Sends the calls that were held, and holds no more. */
  var release: () => void;
}

/** Comlink's message for a call. */
interface Call {
  path?: string[];
  argumentList?: { value: unknown }[];
}

/** In the page: a large job runs its first map and no more, and a program does not start. */
function hold(): void {
  const held: (() => void)[] = [];
  const isHeld = ({ path: [method] = [], argumentList: [first] = [] }: Call) =>
    method === "runMaps" ? first?.value !== 0 : method === "finish" || method === "launch";
  const restorers = [MessagePort.prototype, Worker.prototype].map((prototype) => {
    const { postMessage } = prototype;
    prototype.postMessage = function (this: unknown, ...args: unknown[]) {
      const send = () => Reflect.apply(postMessage, this, args);
      if (isHeld(args[0] ?? {})) held.push(send);
      else send();
    };
    return () => Object.assign(prototype, { postMessage });
  });
  globalThis.release = () => {
    for (const step of [...restorers, ...held]) step();
  };
}

/** Holds large jobs and programs up, after a reload too. The result lets those of the current page go on. */
export async function holdJobs(page: Page): Promise<() => Promise<void>> {
  await page.addInitScript(hold);
  await page.evaluate(hold);
  return () => page.evaluate(() => release());
}
