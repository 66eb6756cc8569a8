// The records of large files in saved work. Each is written once, and goes when no piece of work names it.

import type { SavedWork } from "../state/library.ts";

/** Thousands at once would hold up the page. */
const FILES_AT_ONCE = 100;

/** Comes last in a save. `before` and `after` are the files of this tab's work, by key. */
export function saveFiles(store: IDBObjectStore, before: Map<string, Blob>, after: Map<string, Blob>): void {
  // The store is asked, since another tab may have dropped one.
  const keys = store.getAllKeys();
  keys.onsuccess = () => {
    const stored = new Set(keys.result);
    putAll(
      store,
      [...after].filter(([key]) => !stored.has(key)),
    );
  };

  const gone = [...before.keys()].filter((key) => !after.has(key));
  if (gone.length === 0) return;
  const records = store.getAll();
  records.onsuccess = () => {
    const files = (records.result as Partial<SavedWork>[]).flatMap(({ files = [] }) => files);
    const named = new Set(files.map(({ content }) => content));
    for (const key of gone) if (!named.has(key)) store.delete(key);
  };
}

function putAll(store: IDBObjectStore, files: [string, Blob][]): void {
  const last = files
    .splice(0, FILES_AT_ONCE)
    .map(([key, blob]) => store.put(blob, key))
    .at(-1);
  if (last) last.onsuccess = () => putAll(store, files);
}
