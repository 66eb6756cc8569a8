import axe from "axe-core";
import { expect, type Playground } from "./playground.ts";

/** Checks the whole page, or only the open stage where the rest has been checked already. */
export async function expectAccessible({ page }: Playground, state: string, within = "html"): Promise<void> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async (within) => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(within, {
      resultTypes: ["violations"],
    });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
      );
  }, within);
  expect.soft(found, state).toEqual([]);
}
