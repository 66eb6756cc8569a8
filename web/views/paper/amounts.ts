// Sizes in the units that tutorials use, and estimates with no more digits than they deserve.

import type { Translate } from "../../text/translate.ts";
import { figure } from "../../text/units.ts";

const UNITS = ["B", "KB", "MB", "GB", "TB", "PB"];
const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function inUnit(bytes: number, format: (amount: number) => string): string {
  const power = UNITS.findLastIndex((_, power) => power === 0 || bytes >= 1024 ** power);
  return `${format(bytes / 1024 ** power)}\u00a0${UNITS[power]}`;
}

export function exactSize(bytes: number): string {
  return inUnit(bytes, figure);
}

export function roughSize(bytes: number): string {
  return inUnit(Math.round(bytes), rough);
}

export function rough(amount: number): string {
  return threeDigits.format(amount);
}

/** A figure of the low and of the high estimate, or just one if they read the same. */
export function range<T>(t: Translate, both: [T, T], of: (one: T) => number, show = rough): string {
  const amounts = both.map(of);
  const [low, high] = [show(Math.min(...amounts)), show(Math.max(...amounts))];
  return low === high ? low : t(`${low} to ${high}`, `${low} 至 ${high}`);
}
