import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { JobFile, Slot } from "../../wasm/engine.js";
import type { Lesson } from "../lessons/lesson.ts";
import { fileFromBytes, fileFromText, freeName, INPUT_FOLDER, type InputFile } from "./inputFile.ts";

export type Picks = Pick<JobFile, Slot>;

/** A list, not a record, so that a row keeps its place while its name is typed. */
export type PropertyRow = [name: string, value: string];

interface Work {
  lesson: Lesson | undefined;
  files: InputFile[];
  picks: Picks;
  properties: PropertyRow[];
  /** Whether the user has changed anything, and so has something to lose. */
  edited: boolean;
  filesEdited: boolean;
}

/** What the user is editing, and the work that was put aside to make room for it. */
export class Draft {
  readonly #work: Signal<Work>;
  readonly #putAside = signal<Work[]>([]);

  readonly lesson = computed(() => this.#work.value.lesson);
  readonly files = computed(() => this.#work.value.files);
  readonly picks = computed(() => this.#work.value.picks);
  readonly properties = computed(() => this.#work.value.properties);
  readonly edited = computed(() => this.#work.value.edited);
  readonly canBringBack = computed(() => this.#putAside.value.length > 0);
  /** The index of the file in the text box. */
  readonly openFile = signal(0);
  /** The names of those files last chosen that the browser could not read. */
  readonly unreadable = signal<string[]>([]);

  readonly job: ReadonlySignal<JobFile> = computed(() => {
    const conf = Object.fromEntries(this.properties.value.filter(([name, value]) => name.trim() && value));
    return { version: 1, inputs: [INPUT_FOLDER], output: "out", conf, ...this.picks.value };
  });

  constructor(lesson: Lesson) {
    this.#work = signal(workOf(lesson));
  }

  hasOwnWork(): boolean {
    return this.edited.value || this.canBringBack.value;
  }

  setPick<S extends Slot>(slot: S, pick: Picks[S]): void {
    this.#edit({ picks: { ...this.picks.value, [slot]: pick } });
  }

  setProperties(properties: PropertyRow[]): void {
    this.#edit({ properties });
  }

  /** An empty value takes the property out. */
  setProperty(name: string, value: string): void {
    const rows = this.properties.value;
    const at = rows.findIndex(([other]) => other === name);
    const row: PropertyRow[] = value ? [[name, value]] : [];
    this.setProperties(at < 0 ? [...rows, ...row] : rows.toSpliced(at, 1, ...row));
  }

  setJob(job: JobFile): void {
    this.#edit(partsOf(job));
  }

  setFile(index: number, file: InputFile): void {
    this.#setFiles(this.files.value.with(index, file));
  }

  addEmptyFile(): void {
    this.#addFiles(this.files.value, [fileFromText("input.txt", "")]);
  }

  /** The user's own files take the place of a lesson's, unless those have been edited. */
  async openFiles(chosen: File[]): Promise<void> {
    const read = async (file: File) => fileFromBytes(file.name, new Uint8Array(await file.arrayBuffer()));
    const results = await Promise.allSettled(chosen.map(read));
    const opened = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    this.unreadable.value = chosen
      .filter((_, at) => results[at]?.status === "rejected")
      .map((file) => file.name);
    if (opened.length === 0) return;
    const replaces = !this.#work.value.filesEdited;
    this.#addFiles(replaces ? [] : this.files.value, opened);
    if (replaces) this.closeLesson();
  }

  removeFile(index: number): void {
    if (this.#work.value.filesEdited && this.files.value[index]?.bytes.length) this.#keepCopy();
    const files = this.files.value.toSpliced(index, 1);
    this.#setFiles(files.length > 0 ? files : [fileFromText("input.txt", "")]);
  }

  openLesson(lesson: Lesson): void {
    this.#keepCopy();
    this.#work.value = workOf(lesson);
    this.openFile.value = 0;
  }

  closeLesson(): void {
    this.#work.value = { ...this.#work.value, lesson: undefined };
  }

  /** Edited work that this replaces goes to the back of the queue, so every piece can be reached. */
  bringBack(): void {
    const [latest, ...earlier] = this.#putAside.value;
    if (!latest) return;
    this.#putAside.value = this.edited.value ? [...earlier, this.#work.value] : earlier;
    this.#work.value = latest;
  }

  #keepCopy(): void {
    if (this.edited.value) this.#putAside.value = [this.#work.value, ...this.#putAside.value];
  }

  #addFiles(kept: InputFile[], added: InputFile[]): void {
    const files = [...kept];
    for (const file of added) files.push({ ...file, name: freeName(file.name, files) });
    this.#setFiles(files);
    this.openFile.value = kept.length;
  }

  #setFiles(files: InputFile[]): void {
    this.#edit({ files, filesEdited: true });
  }

  #edit(change: Partial<Work>): void {
    this.#work.value = { ...this.#work.value, ...change, edited: true };
  }
}

function workOf(lesson: Lesson): Work {
  const files = lesson.files.map(({ name, text }) => fileFromText(name, text));
  return { lesson, files, ...partsOf(lesson.job), edited: false, filesEdited: false };
}

function partsOf({
  version,
  inputs,
  output,
  conf = {},
  ...picks
}: JobFile): Pick<Work, "picks" | "properties"> {
  return { picks, properties: Object.entries(conf).map(([name, value]) => [name, String(value)]) };
}
