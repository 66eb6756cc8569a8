import { batch, computed, signal } from "@preact/signals";
import { lengthOf } from "../../formats/workspace.ts";
import type { JobFile, Slot } from "../../wasm/engine.js";
import { freeName, type InputFile, parentOf } from "./inputFile.ts";
import {
  emptyFile,
  folderOf,
  jobOf,
  NO_WORK,
  type Picks,
  type Program,
  type PropertyRow,
  partsOfJob,
  type Work,
} from "./work.ts";

/** What the user is editing, and their work that was put aside to make room for it. */
export class Draft {
  readonly work = signal<Work>(NO_WORK);
  /** The latest first. */
  readonly putAside = signal<Work[]>([]);

  readonly isOpen = computed(() => this.work.value !== NO_WORK);
  readonly lesson = computed(() => this.work.value.lesson);
  readonly paths = computed(() => this.work.value.paths);
  readonly files = computed(() => this.work.value.files);
  readonly picks = computed(() => this.work.value.picks);
  readonly properties = computed(() => this.work.value.properties);
  readonly program = computed(() => this.work.value.program);
  readonly folder = computed(() => folderOf(this.work.value));
  readonly edited = computed(() => this.work.value.editedAt !== undefined);
  readonly job = computed(() =>
    jobOf({ paths: this.paths.value, picks: this.picks.value, properties: this.properties.value }),
  );

  /** The index of the file in the text box. */
  readonly openFile = signal(0);
  /** How many large sets of files are being read. */
  readonly reading = signal(0);
  /** The names of those files last chosen that the browser could not read. */
  readonly unreadable = signal<string[]>([]);

  /** Opens other work, new or from among that put aside. Edited work is never replaced, only put aside. */
  open(work: Work): void {
    batch(() => {
      this.forget(work);
      this.#keepCopy();
      this.work.value = work;
      this.openFile.value = 0;
    });
  }

  /** Has the open work kept from now on, as if it had been edited. */
  keep(): void {
    if (!this.edited.value) this.#edit({});
  }

  forget(work: Work): void {
    this.putAside.value = this.putAside.value.filter((other) => other !== work);
  }

  closeLesson(): void {
    this.work.value = { ...this.work.value, lesson: undefined };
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
    const at = rows.findLastIndex(([other]) => other === name);
    const row: PropertyRow[] = value ? [[name, value]] : [];
    this.setProperties(at < 0 ? [...rows, ...row] : rows.toSpliced(at, 1, ...row));
  }

  setJob(job: JobFile): void {
    this.#edit(partsOfJob(job));
  }

  setProgram(change: Partial<Program>): void {
    const program = this.program.value;
    if (program) this.#edit({ program: { ...program, ...change } });
  }

  setFile(index: number, file: InputFile): void {
    this.setFiles(this.files.value.with(index, file));
  }

  setFiles(files: InputFile[]): void {
    this.#edit({ files, hasLessonFiles: false });
  }

  addEmptyFile(): void {
    this.#addFiles(this.files.value, [emptyFile()]);
  }

  /** The user's own files take the place of a lesson's. */
  addFiles(added: InputFile[]): void {
    const replaces = this.work.value.hasLessonFiles;
    batch(() => {
      this.#addFiles(replaces ? [] : this.files.value, added);
      if (replaces) this.closeLesson();
    });
  }

  removeFile(index: number): void {
    const [file, files] = [this.files.value[index], this.files.value.toSpliced(index, 1)];
    batch(() => {
      if (!this.work.value.hasLessonFiles && file && lengthOf(file.bytes) > 0) this.#keepCopy();
      this.setFiles(files.length > 0 ? files : [emptyFile(this.#openFolder())]);
    });
  }

  /** A program's new files go beside the one in the text box. */
  #openFolder(): string {
    const open = this.files.value[this.openFile.value] ?? this.files.value.at(-1);
    return this.program.value && open ? parentOf(open.name) : "";
  }

  #keepCopy(): void {
    if (this.edited.value) this.putAside.value = [this.work.value, ...this.putAside.value];
  }

  #addFiles(kept: InputFile[], added: InputFile[]): void {
    const [files, folder] = [[...kept], this.#openFolder()];
    const taken = new Set(kept.map(({ name }) => name));
    for (const file of added) {
      const name = freeName(folder + file.name, taken);
      taken.add(name);
      files.push({ ...file, name });
    }
    this.setFiles(files);
    this.openFile.value = kept.length;
  }

  #edit(change: Partial<Work>): void {
    this.work.value = { ...this.work.value, ...change, editedAt: Date.now() };
  }
}
