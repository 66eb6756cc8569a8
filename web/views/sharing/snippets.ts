// The HTML that embeds a job in someone's page.

import { escapeAttribute } from "../../formats/inline.ts";

export type Attributes = Record<string, string>;

export function elementSnippet(attributes: Attributes, children?: string): string {
  const script = escapeAttribute(new URL("shuffle-scope.js", location.href).href);
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`);
  return `<script type="module" src="${script}"></script>\n<shuffle-scope${written.join("")}>${children ? `\n${children}\n` : ""}</shuffle-scope>`;
}

export function frameSnippet(attributes: Attributes): string {
  const address = escapeAttribute(
    new URL(`embed.html#${new URLSearchParams(attributes)}`, location.href).href,
  );
  return `<iframe src="${address}" title="Shufflescope" width="100%" height="900" loading="lazy" frameborder="0"></iframe>`;
}
