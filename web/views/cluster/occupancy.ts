// What is on the nodes at one time.

import type { AttemptPhase, Container, History, Millis } from "../../wasm/engine.js";

export interface Occupant {
  container: Container;
  /** Its place among the attempts. The ApplicationMaster has none. */
  attempt: number | undefined;
  phase: AttemptPhase | undefined;
}

export function occupantsAt({ masters, attempts }: History, time: Millis): Occupant[] {
  const isHeld = ({ allocated }: Container, ended: Millis) => allocated <= time && time < ended;
  const ofMasters = masters.filter(({ container, ended }) => isHeld(container, ended));
  return [
    ...ofMasters.map(({ container }) => ({ container, attempt: undefined, phase: undefined })),
    ...attempts.flatMap(({ container, ended, phases }, attempt) => {
      const phase = phases.find(({ start, end }) => start <= time && time < end)?.phase;
      return container && isHeld(container, ended) ? [{ container, attempt, phase }] : [];
    }),
  ];
}

/** The first time at which the most attempts are past their start. There is most to see then. */
export function busiestTime({ attempts, ended }: History): Millis {
  const changes = attempts.flatMap(({ phases }): [Millis, number][] =>
    phases[1]
      ? [
          [phases[1].start, 1],
          [phases.at(-1)?.end ?? 0, -1],
        ]
      : [],
  );
  let [running, most, busiest] = [0, 0, Math.floor(ended / 2)];
  for (const [time, change] of changes.sort(([a, up], [b, down]) => a - b || up - down)) {
    running += change;
    if (running > most) [most, busiest] = [running, time];
  }
  return busiest;
}
