// The service worker of a new deploy takes over from the old one.

import type { Page } from "@playwright/test";
import { expect } from "./playground.ts";

/** Looks for a new service worker, and gives the state of the newest one. */
const newestWorkerState = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    return (registration.installing ?? registration.waiting ?? navigator.serviceWorker.controller)?.state;
  });

/**
 * Waits until the service worker of the latest deploy has taken over.
 *
 * A request during the handover starts the old worker again, and the new one then waits until it stops.
 * Chromium stops an idle worker, but not while Playwright is attached, so we stop it ourselves.
 */
export async function handOver(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const statuses = new Map<string, string>();
  devtools.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    for (const { versionId, status } of versions) statuses.set(versionId, status);
  });
  await devtools.send("ServiceWorker.enable");
  await expect
    .poll(async () => {
      const state = await newestWorkerState(page);
      const [versionId] = [...statuses].find(([, status]) => status === "activated") ?? [];
      if (state === "installed" && versionId) await devtools.send("ServiceWorker.stopWorker", { versionId });
      return state;
    })
    .toBe("activated");
  await devtools.detach();
}
