// Saved work. docs/sharing.md defines its format, and every version of it must open for good.

import { effect, signal } from "@preact/signals";
import { createStore, entries, promisifyRequest } from "idb-keyval";
import { loadLesson } from "../lessons/lesson.ts";
import { Claim } from "./claim.ts";
import type { Draft } from "./draft.ts";
import { fileFromBytes } from "./inputFile.ts";
import type { Work } from "./work.ts";

const VERSION = 1;
/** The key of the record that says what was open last. */
const LAST = "last";
/** The same for this tab alone, so that a reload does not bring up another tab's work. */
const OWN_LAST = "shufflescope.last";

interface SavedWork extends Omit<Work, "lesson" | "files"> {
  version: number;
  lesson: string | undefined;
  files: { name: string; content: Uint8Array | Blob }[];
}

type Last = { work: string } | { lesson: string | undefined };

/**
 * Keeps all of the user's edited work in the browser. A record is never rewritten: each save adds one and drops
 * the one that it replaces, in one transaction. So a full disk keeps the last good copy, and two tabs that edit
 * the same work end up with one piece each.
 */
export class Library {
  /** Why the latest changes could not be saved. */
  readonly trouble = signal<"full" | "unavailable" | undefined>(undefined);

  readonly #draft: Draft;
  readonly #store = createStore("shufflescope", "work");
  /** What this tab knows to be saved, and under which key. */
  #keys = new Map<Work, string>();
  readonly #claim = new Claim();
  #isSaving = false;
  #isStale = false;
  /** A large file is stored as a Blob, which the browser need not copy at each save. */
  readonly #blobs = new WeakMap<Uint8Array, Blob>();

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  get hasUnsavedWork(): boolean {
    return this.#edited().some((work) => !this.#keys.has(work));
  }

  /** Puts saved work aside in the draft, and saves from then on. Returns the work or lesson that was open last. */
  async load(): Promise<Work | string | undefined> {
    const records = new Map(await this.#read());
    const own: Last | null = records.size > 0 ? JSON.parse(sessionStorage.getItem(OWN_LAST) ?? "null") : null;
    const last =
      own && (!("work" in own) || records.has(own.work)) ? own : (records.get(LAST) as Last | undefined);
    records.delete(LAST);
    for (const [key, saved] of records as Map<string, SavedWork>) {
      // Work from a later release, or that cannot be read now, is left as it is.
      const work = saved.version === VERSION && (await this.#restore(saved).catch(() => undefined));
      if (work) this.#keys.set(work, key);
    }
    const works = [...this.#keys.keys()].sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0));
    this.#draft.putAside.value = works;

    effect(() => {
      void [this.#draft.work.value, this.#draft.putAside.value];
      if (this.#draft.isOpen.value) this.#save();
    });
    return last && "work" in last ? works.find((work) => this.#keys.get(work) === last.work) : last?.lesson;
  }

  async #read(): Promise<[string, unknown][]> {
    try {
      return await entries(this.#store);
    } catch {
      this.trouble.value = "unavailable";
      return [];
    }
  }

  #edited(): Work[] {
    return [this.#draft.work.peek(), ...this.#draft.putAside.peek()].filter(
      (work) => work.editedAt !== undefined,
    );
  }

  async #save(): Promise<void> {
    this.#isStale = true;
    if (this.#isSaving) return;
    this.#isSaving = true;
    while (this.#isStale) {
      this.#isStale = false;
      try {
        this.#keys = await this.#write();
        this.trouble.value = undefined;
      } catch (error) {
        this.trouble.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "unavailable";
      }
    }
    this.#isSaving = false;
  }

  async #write(): Promise<Map<Work, string>> {
    const open = this.#draft.work.peek();
    const keys = new Map(
      this.#edited().map((work) => [work, this.#keys.get(work) ?? `${Date.now()} ${Math.random()}`]),
    );
    const key = keys.get(open);
    const last: Last = key ? { work: key } : { lesson: open.lesson?.name };
    const openElsewhere = await this.#claim.others();
    await this.#store("readwrite", (store) => {
      // Adding comes first: if that throws, nothing has been dropped.
      for (const [work, key] of keys) if (!this.#keys.has(work)) store.put(this.#record(work), key);
      store.put(last, LAST);
      for (const [work, key] of this.#keys)
        if (!keys.has(work) && !openElsewhere.includes(key)) store.delete(key);
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
    this.#claim.move(key);
    sessionStorage.setItem(OWN_LAST, JSON.stringify(last));
    return keys;
  }

  #record({ lesson, files, ...rest }: Work): SavedWork {
    const stored = files.map(({ name, bytes, locked }) => {
      if (locked === "large" && !this.#blobs.has(bytes))
        this.#blobs.set(bytes, new Blob([bytes as Uint8Array<ArrayBuffer>]));
      return { name, content: this.#blobs.get(bytes) ?? bytes };
    });
    return { version: VERSION, ...rest, lesson: lesson?.name, files: stored };
  }

  async #restore({ version, lesson, files, ...rest }: SavedWork): Promise<Work> {
    const read = async ({ name, content }: SavedWork["files"][number]) =>
      fileFromBytes(name, content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content);
    // The lesson is only the text above the work, which opens without it.
    const prose = lesson ? await loadLesson(lesson).catch(() => undefined) : undefined;
    return { ...rest, lesson: prose, files: await Promise.all(files.map(read)) };
  }
}
