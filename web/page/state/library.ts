// Saved work. docs/sharing.md defines its format, and every version of it must open for good.

import { effect, signal } from "@preact/signals";
import { createStore, entries, promisifyRequest } from "idb-keyval";
import { loadLesson } from "../lessons/lesson.ts";
import { Claim } from "./claim.ts";
import type { Draft } from "./draft.ts";
import { fileFromBlob, fileFromBytes } from "./inputFile.ts";
import type { Work } from "./work.ts";

const VERSION = 2;
/** The key of the record that says what was open last. */
const LAST = "last";
/** The same for this tab alone, so that a reload does not bring up another tab's work. */
const OWN_LAST = "shufflescope.last";

export interface SavedWork extends Omit<Work, "lesson" | "files"> {
  version: number;
  lesson: string | undefined;
  /** A string is the key of a record that holds the file. Version 1 had Blobs in its place. */
  files: { name: string; content: Uint8Array | Blob | string }[];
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
  /** A large file has a record of its own, or the browser would write it out again at each save. */
  readonly #fileKeys = new WeakMap<Blob, string>();
  /** The keys of those at the last save: all of them, and then the open work's. */
  #filesSaved = "";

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
    const restored = new Map<string, Work>();
    for (const [key, saved] of records as Map<string, SavedWork>) {
      // Work from a later release, or that cannot be read now, is left as it is.
      const work = saved.version <= VERSION && (await this.#restore(saved, records).catch(() => undefined));
      if (!work) continue;
      restored.set(key, work);
      // An older record counts as a copy that has since been edited, so the first save replaces it.
      this.#keys.set(saved.version < VERSION ? { ...work } : work, key);
    }
    this.#draft.putAside.value = [...restored.values()].sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0));

    effect(() => {
      void [this.#draft.work.value, this.#draft.putAside.value];
      if (this.#draft.isOpen.value) this.#save();
    });
    return last && "work" in last ? restored.get(last.work) : last?.lesson;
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
    const keys = new Map(this.#edited().map((work) => [work, this.#keys.get(work) ?? newKey()]));
    const key = keys.get(open);
    const last: Last = key ? { work: key } : { lesson: open.lesson?.name };
    const openElsewhere = await this.#claim.others();
    const [before, after] = [this.#largeFiles(this.#keys.keys()), this.#largeFiles(keys.keys())];
    // Seeing to them delays the commit, which a reload straight after a keystroke would not wait for.
    const fileKeys = [...after.keys(), ...this.#largeFiles([open]).keys()].join();
    const mayBeGone = after.size > 0 && !this.#claim.isHeeded;
    const large = (fileKeys !== this.#filesSaved || mayBeGone) && (await import("../large/saving.ts"));
    await this.#store("readwrite", (store) => {
      // Adding comes first: if that throws, nothing has been dropped.
      for (const [work, key] of keys) if (!this.#keys.has(work)) store.put(this.#record(work), key);
      store.put(last, LAST);
      for (const [work, key] of this.#keys)
        if (!keys.has(work) && !openElsewhere.includes(key)) store.delete(key);
      if (large) large.saveFiles(store, before, after);
      else store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
    this.#filesSaved = fileKeys;
    this.#claim.move(key);
    sessionStorage.setItem(OWN_LAST, JSON.stringify(last));
    return keys;
  }

  /** By key. */
  #largeFiles(works: Iterable<Work>): Map<string, Blob> {
    const blobs = [...works].flatMap(({ files }) =>
      files.flatMap(({ bytes }) => (bytes instanceof Blob ? bytes : [])),
    );
    return new Map(blobs.map((blob) => [this.#keyOf(blob), blob]));
  }

  #keyOf(blob: Blob): string {
    const key = this.#fileKeys.get(blob) ?? `file ${newKey()}`;
    this.#fileKeys.set(blob, key);
    return key;
  }

  #record({ lesson, files, ...rest }: Work): SavedWork {
    const stored = files.map(({ name, bytes }) => ({
      name,
      content: bytes instanceof Blob ? this.#keyOf(bytes) : bytes,
    }));
    return { version: VERSION, ...rest, lesson: lesson?.name, files: stored };
  }

  async #restore(
    { version, lesson, files, ...rest }: SavedWork,
    records: Map<string, unknown>,
  ): Promise<Work> {
    const read = ({ name, content }: SavedWork["files"][number]) => {
      if (content instanceof Uint8Array) return fileFromBytes(name, content);
      if (content instanceof Blob) return fileFromBlob(name, content);
      const blob = records.get(content) as Blob;
      this.#fileKeys.set(blob, content);
      return fileFromBlob(name, blob);
    };
    // The lesson is only the text above the work, which opens without it.
    const prose = lesson ? await loadLesson(lesson).catch(() => undefined) : undefined;
    return { ...rest, lesson: prose, files: await Promise.all(files.map(read)) };
  }
}

function newKey(): string {
  return `${Date.now()} ${Math.random()}`;
}
