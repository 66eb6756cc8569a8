// Places on the timeline. Ten minutes of waiting for a dead node would leave no room for the work.

import type { History, Millis } from "../../wasm/engine.js";

/** A stretch without work is squeezed if it is longer than this. */
const LONGEST_PAUSE: Millis = 60_000;
/** It then takes this share of the room that the work has. */
const PAUSE_SHARE = 0.12;

export type Stretch = [start: Millis, end: Millis];

export interface TimeScale {
  pauses: Stretch[];
  /** From 0 to 1. */
  placeOf(time: Millis): number;
  timeAt(place: number): Millis;
}

export function timeScale(history: History): TimeScale {
  const pauses = pausesOf(history);
  const busy = pauses.reduce((left, [start, end]) => left - (end - start), history.ended);
  const times = [0, ...pauses.flat(), history.ended];
  // Work and pauses take turns.
  const places = [0];
  for (let at = 1; at < times.length; at++) {
    const width = at % 2 ? (times[at] as number) - (times[at - 1] as number) : busy * PAUSE_SHARE;
    places.push((places.at(-1) as number) + width);
  }
  const shares = places.map((place) => place / ((places.at(-1) as number) || 1));
  return {
    pauses,
    placeOf: (time) => interpolate(times, shares, time),
    timeAt: (place) => Math.round(interpolate(shares, times, place)),
  };
}

/** A reducer that copies may only be waiting, so its fetches count as work and its phase does not. */
function pausesOf({ attempts, masters, ended }: History): Stretch[] {
  const work: Stretch[] = [
    ...masters.map(({ container: { allocated }, started }): Stretch => [allocated, started ?? allocated]),
    ...attempts
      .flatMap(({ phases, fetches }) => [...phases.filter(({ phase }) => phase !== "copy"), ...fetches])
      .map(({ start, end }): Stretch => [start, end]),
    [ended, ended],
  ];
  const pauses: Stretch[] = [];
  let busyUntil = 0;
  for (const [start, end] of work.sort(([a], [b]) => a - b)) {
    if (start - busyUntil > LONGEST_PAUSE) pauses.push([busyUntil, start]);
    busyUntil = Math.max(busyUntil, end);
  }
  return pauses;
}

function interpolate(from: number[], to: number[], value: number): number {
  const next = from.findIndex((point) => point > value);
  if (next < 0) return to.at(-1) as number;
  const [a = 0, b = 0, c = 0, d = 0] = [from[next - 1], from[next], to[next - 1], to[next]];
  return c + ((value - a) / (b - a)) * (d - c);
}
