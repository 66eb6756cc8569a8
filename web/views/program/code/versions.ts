// Chooses among the versions of a class that a post shows more than once.

import type { Part } from "./postParts.ts";
import { codeOnly, codeTokensOf } from "./tokens.ts";

/** A post improves its code as it goes, so the last version counts, unless it is only an excerpt. */
export function spareVersions(parts: Part[]): Part[] {
  const versions = new Map<string, Part[]>();
  let inPackage = "";
  for (const part of parts) {
    if (part.kind === "statement") inPackage = part.name ?? inPackage;
    const name = `${inPackage}.${part.name}`;
    if (part.kind === "class") versions.set(name, [...(versions.get(name) ?? []), part]);
  }
  const length = ({ from, to }: Part) => to - from;
  return [...versions.values()].flatMap((all) => {
    const longest = Math.max(...all.map(length));
    const kept = all.findLast((version) => 2 * length(version) >= longest);
    return all.filter((version) => version !== kept);
  });
}

/**
 * Two examples may each have their own class of one name. Only the later example's class is kept, so the
 * earlier one's driver would get a class that it was not written for.
 */
export function outdatedDrivers(text: string, kept: Part[], spare: Part[]): Part[] {
  const codeOf = ({ from, to }: Part) => text.slice(from, to);
  const wordsOf = (part: Part) => [...codeTokensOf(codeOf(part))].map((token) => token.text);
  const isReplacing = (part: Part) =>
    spare.some(
      (old) => old.name === part.name && old.from < part.from && wordsOf(old).join() !== wordsOf(part).join(),
    );
  const replacing = kept.filter(isReplacing);
  if (replacing.length === 0) return [];

  const usedBy = (driver: Part) => {
    const used = new Set([driver]);
    for (const user of used) {
      const words = new Set(wordsOf(user));
      for (const part of kept) if (words.has(part.name ?? "")) used.add(part);
    }
    return used;
  };
  const drivers = kept.filter((part) => /\bvoid\s+main\s*\(/.test(codeOnly(codeOf(part))));
  return drivers.filter((driver, at) => {
    const own = usedBy(driver);
    const later = drivers.slice(at + 1).map(usedBy);
    // With no later driver, the new version is an improvement for this one.
    const isTakenOver = (part: Part) =>
      own.has(part) && driver.from < part.from && later.some((used) => used.has(part));
    return replacing.some(isTakenOver) && !later.some((used) => used.has(driver));
  });
}
