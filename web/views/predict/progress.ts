// What the student has typed and been told. The tab keeps it, so it survives a reload but not the next student.

import { signal } from "@preact/signals";
import { hashOf } from "../../generate/seeded.ts";
import { workspaceOfWork } from "../../state/work.ts";
import type { Question } from "./questions.ts";
import type { Quiz } from "./quiz.ts";

export interface Attempt {
  /** One text for each box. */
  typed: string[];
  /** The same, when they were last checked. */
  checked?: string[];
  checks: number;
  ending?: "right" | "shown";
}

const FRESH: Attempt = { typed: [], checks: 0 };

export class Progress {
  readonly #attempts = signal<Record<string, Attempt>>({});
  /** An edit of the job makes other questions. They start with what was typed for the old ones, unmarked. */
  readonly #latest = new Map<string, string[]>();

  of(quiz: Quiz, question: Question): Attempt {
    const [key, place] = [keyOf(quiz, question), placeOf(quiz, question)];
    const known = this.#attempts.value[key] ?? stored(key);
    const attempt = known ?? { ...FRESH, typed: this.#latest.get(place) ?? [] };
    if (!known && attempt.typed.length > 0) store(key, attempt);
    this.#latest.set(place, attempt.typed);
    return attempt;
  }

  change(quiz: Quiz, question: Question, change: Partial<Attempt>): void {
    this.#keep(keyOf(quiz, question), { ...this.of(quiz, question), ...change });
  }

  clear(quiz: Quiz): void {
    for (const question of quiz.questions) this.#keep(keyOf(quiz, question), FRESH);
  }

  #keep(key: string, attempt: Attempt): void {
    this.#attempts.value = { ...this.#attempts.value, [key]: attempt };
    store(key, attempt);
  }
}

function placeOf({ seed, job }: Quiz, { kind }: Question): string {
  return `${kind} ${job} ${seed}`;
}

const keys = new WeakMap<Question, string>();

function keyOf({ work }: Quiz, question: Question): string {
  const describe = () => [
    workspaceOfWork(work).job,
    work.files.map(({ text }) => text),
    question.boxes.map(({ entries }) => entries.map(({ text }) => text)),
  ];
  const key =
    keys.get(question) ?? `shufflescope-predict-${question.kind}-${hashOf(JSON.stringify(describe()))}`;
  keys.set(question, key);
  return key;
}

function stored(key: string): Attempt | undefined {
  try {
    const attempt = JSON.parse(sessionStorage.getItem(key) ?? "null");
    return Array.isArray(attempt?.typed) ? attempt : undefined;
  } catch {
    return undefined;
  }
}

function store(key: string, attempt: Attempt): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(attempt));
  } catch {
    // Where storage is blocked or full, the answers last until the page is left.
  }
}
