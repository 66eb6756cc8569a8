// Chromium stands in for older browsers here, by doing without what they lack.

import { test } from "./host.ts";
import { expect } from "./playground.ts";

const IN_BOTH_LANGUAGES = /too old.*Chrome or Edge 109, Firefox 115, Safari 16\.4.*版本太旧/;

test("a browser that is too old is told so by the page, the iframe and the element", async ({
  page,
  site,
  blog,
}) => {
  // The sign of a browser that is new enough becomes a unit that none has.
  await page.route(/\.(css|js)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll("1lh", "1unknown") });
  });
  site.headers["access-control-allow-origin"] = "*";
  blog.files["index.html"] = `<!doctype html><script type="module" src="${site.url}shuffle-scope.js"></script>
    <shuffle-scope lesson="word-count">Fallback</shuffle-scope>`;
  for (const address of [site.url, `${site.url}embed.html#lesson=word-count`, blog.url]) {
    await page.goto(address);
    await expect(page.getByRole("alert"), address).toHaveText(IN_BOTH_LANGUAGES);
  }
  await expect(page.getByText("Fallback")).toBeVisible();

  await page.route(/\.js$/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "cannot be parsed" }),
  );
  for (const address of [site.url, `${site.url}embed.html`]) {
    await page.goto(address);
    await expect(page.getByRole("alert"), address).toHaveText(IN_BOTH_LANGUAGES);
  }
});

test("without popovers, why? opens beside its button and closes again", async ({ app, page }) => {
  await page.evaluate(() => {
    for (const name of ["popover", "showPopover"]) Reflect.deleteProperty(HTMLElement.prototype, name);
    // In those browsers, a fixed box starts at the corner of its container.
    document.getElementById("app")?.style.setProperty("translate", "0 40px");
  });
  await app.show("map");
  const note = await app.why("Pairs out");
  await expect(note).toBeInViewport({ ratio: 1 });
  const [box, button] = [await note.boundingBox(), await app.button("Why? Pairs out").boundingBox()];
  if (!box || !button) throw new Error("The reason or its button is not drawn");
  expect(Math.max(box.y - button.y - button.height, button.y - box.y - box.height)).toBeCloseTo(8, 0);
  await note.click();
  await expect(note).toBeVisible();
  await app.input.click();
  await expect(note).toBeHidden();
});
