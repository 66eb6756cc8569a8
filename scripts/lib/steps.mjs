// A command is a table of named steps, of which its arguments may choose some.

import { Failure } from "./shell.mjs";

/** @typedef {Record<string, () => void>} Steps */

/**
 * Runs the named steps, or all of them, in the table's order. Exits if any fails.
 * @param {string} command
 * @param {Steps} steps
 * @param {string[]} names
 * @param {{ keepGoing?: boolean }} [options] Independent checks go on, so that one run shows every failure.
 */
export function runSteps(command, steps, names, { keepGoing = false } = {}) {
  const unknown = names.find((name) => !Object.hasOwn(steps, name));
  if (unknown !== undefined) {
    console.error(`${command} has no step "${unknown}". Choose from: ${Object.keys(steps).join(", ")}.`);
    process.exit(2);
  }

  const failures = [];
  for (const [name, step] of Object.entries(steps)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n== ${command} ${name}`);
    try {
      step();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      failures.push(`${command} ${name}: ${error.message}`);
      if (!keepGoing) break;
    }
  }

  if (failures.length > 0) {
    console.error(`\n${failures.join("\n")}`);
    process.exit(1);
  }
}

/**
 * Remembers how a task ended, so that steps which share it neither repeat it nor retry its failure.
 * @template T
 * @param {() => T} task
 * @returns {() => T}
 */
export function once(task) {
  /** @type {{ value: T } | { error: unknown } | undefined} */
  let outcome;
  return () => {
    try {
      outcome ??= { value: task() };
    } catch (error) {
      outcome = { error };
    }
    if ("error" in outcome) throw outcome.error;
    return outcome.value;
  };
}
