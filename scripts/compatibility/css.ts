// The features that some CSS uses.

import { featuresIn, isKnown, nameOf } from "./data.ts";

const TYPES = featuresIn("css.types", ...featuresIn("css.types"));

/** What is inside `@supports` is not counted, as a browser that lacks it skips it. */
export function cssFeatures(text: string): string[] {
  const css = withoutSupports(text.replace(/\/\*.*?\*\/|"[^"]*"/gs, ""));
  const found = (pattern: RegExp) => [...css.matchAll(pattern)].map((match) => match.slice(1) as string[]);
  const declarations = found(/[{;]\s*([\w-]+)\s*:([^{};]*)(?=[;}])/g).flatMap(([name, value = ""]) => [
    `css.properties.${name}`,
    ...value.split(/[\s,]+/).map((word) => `css.properties.${name}.${word}`),
    ...[...value.matchAll(/\b[\d.]+([a-z]+)\b/g)].map(([, unit]) => `css.types.length.${unit}`),
    ...[...value.matchAll(/([\w-]+)\(/g)].flatMap(
      ([, call]) => TYPES.find((type) => nameOf(type) === call) ?? [],
    ),
  ]);
  // The build adds the prefix where Safari needs it.
  const isPrefixed = (feature: string) => css.includes(`-webkit-${feature.split(".")[2]}:`);
  return [
    ...declarations.filter((feature) => !isPrefixed(feature)),
    ...found(/:([a-z-]+)(?=[^{};]*\{)/g).map(([name]) => `css.selectors.${name}`),
    ...found(/@([a-z-]+)/g).map(([name]) => `css.at-rules.${name}`),
    // A rule inside the block of a selector.
    ...found(/(?:^|[{}])\s*[^@\s{}][^{}]*\{[^{}]*\{/g).map(() => "css.selectors.nesting"),
  ].filter(isKnown);
}

function withoutSupports(css: string): string {
  const start = css.indexOf("@supports");
  if (start < 0) return css;
  let depth = 0;
  for (const { 0: brace, index } of css.slice(start).matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth === 0) return css.slice(0, start) + withoutSupports(css.slice(start + index + 1));
  }
  return css;
}
