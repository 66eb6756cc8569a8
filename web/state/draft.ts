import { batch, computed, signal } from "@preact/signals";
import { withItem, withoutItem } from "../collections/list.ts";
import { isComplete, type PropertyRow } from "../formats/properties.ts";
import { propertiesOf, type Step, withProperties } from "../formats/stepOptions.ts";
import { parentOf } from "../formats/workspace.ts";
import type { Cluster, JobFile, Slot } from "../wasm/engine.js";
import { fileFromText, type InputFile, matchByName, withFreeNames } from "./inputFile.ts";
import { isEmpty, type Overrides, type Program, type SourceFile } from "./program.ts";
import { type Python, runsScripts } from "./python.ts";
import { type Direction, recordEdit, stepThroughHistory } from "./textHistory.ts";
import {
  emptyFile,
  folderOf,
  hasLeftLesson,
  jobOf,
  NO_WORK,
  type Picks,
  partsOfJob,
  type Work,
} from "./work.ts";
import { WorkList } from "./workList.ts";

/** The open work, and the edits that can be made to it. The work list decides what is kept. */
export class Draft {
  readonly workList = new WorkList();

  readonly work = computed(() => this.workList.open.value.work);
  readonly isOpen = computed(() => this.work.value !== NO_WORK);
  readonly lesson = computed(() => this.work.value.lesson);
  readonly hasLeftLesson = computed(() => hasLeftLesson(this.work.value));
  readonly paths = computed(() => this.work.value.paths);
  readonly files = computed(() => this.work.value.files);
  readonly picks = computed(() => this.work.value.picks);
  readonly program = computed(() => this.work.value.program);
  readonly python = computed(() => this.work.value.python);
  readonly cluster = computed(() => this.work.value.cluster);
  /** Of the open tab, unless that is the picks. */
  readonly code = computed(() => this.python.value ?? this.program.value);
  readonly isCodeBlank = computed(() => {
    const python = this.python.value;
    if (python && !runsScripts(python)) return false;
    const sources = python?.scripts ?? this.program.value?.sources ?? [];
    return sources.length > 0 && sources.every(({ text }) => !text.trim());
  });
  readonly folder = computed(() => folderOf(this.work.value));
  readonly isKept = computed(() => this.workList.open.value.editedAt !== undefined);
  readonly #ownProperties = computed(() => this.work.value.properties);
  readonly job = computed(() =>
    jobOf({
      paths: this.paths.value,
      picks: this.picks.value,
      properties: this.#ownProperties.value,
      cluster: this.cluster.value,
    }),
  );

  /** The indexes of what the controls edit: an input file, a source, and a job of a chain. */
  readonly openFile = signal(0);
  readonly openSource = signal(0);
  readonly openJob = signal(0);
  /**
   * Changes whenever other work is opened, so that nothing of one piece lingers in the controls of the next.
   */
  readonly opened = signal(0);

  /** Those of a program's open job. */
  readonly overrides = computed(
    () => this.program.value?.jobs?.[this.openJob.value + 1] ?? this.#commonOverrides,
  );
  /** The index of the streaming step that the controls edit. */
  readonly openStep = computed(() =>
    Math.min(this.openJob.value, (this.python.value?.steps.length ?? 0) - 1),
  );
  readonly properties = computed(() => {
    const python = this.python.value;
    if (!python) return this.overrides.value.properties;
    return python.isMrjob ? [] : propertiesOf(python.steps[this.openStep.value] ?? []);
  });

  /** How many large sets of files are being read. */
  readonly reading = signal(0);
  /** The names of those files last chosen that the browser could not read. */
  readonly unreadable = signal<string[]>([]);
  /** The names of the files that the last chosen files replaced. */
  readonly replaced = signal<string[]>([]);

  open(work: Work): void {
    this.#switch(() => this.workList.add(work));
  }

  preview(work: Work): void {
    this.#switch(() => this.workList.preview(work));
  }

  restore(id: number): void {
    this.#switch(() => this.workList.restore(id));
  }

  /** Keeps the open work from now on, as if it had been edited. */
  keep(): void {
    if (!this.isKept.value) this.edit({});
  }

  edit(change: Partial<Work>): void {
    this.workList.edit({ ...this.work.value, ...change });
  }

  #closeLesson(): void {
    this.workList.changeView({ ...this.work.value, lesson: undefined });
  }

  setPick<S extends Slot>(slot: S, pick: Picks[S]): void {
    this.edit({ picks: { ...this.picks.value, [slot]: pick } });
  }

  /** Looking at another kind must not cost the user the options that they typed for this one. */
  chooseKind<S extends Slot>(slot: S, current: NonNullable<Picks[S]>, fresh: NonNullable<Picks[S]>): void {
    const { picks, idlePicks } = this.work.value;
    const { [fresh.kind]: typed, ...idle } = { ...idlePicks?.[slot], [current.kind]: current };
    this.edit({ picks: { ...picks, [slot]: typed ?? fresh }, idlePicks: { ...idlePicks, [slot]: idle } });
  }

  /** Going back to the local runner must not cost the user the cluster that they have set up. */
  runOnCluster(isOn: boolean): void {
    const { cluster, idleCluster } = this.work.value;
    const kept = cluster ?? idleCluster;
    this.edit(
      isOn ? { cluster: kept ?? {}, idleCluster: undefined } : { cluster: undefined, idleCluster: kept },
    );
  }

  setCluster(change: Cluster): void {
    // The engine would take a field that is there but undefined for a wrong value.
    const fields = Object.entries({ ...this.cluster.value, ...change });
    this.edit({ cluster: Object.fromEntries(fields.filter(([, value]) => value !== undefined)) });
  }

  /** A job file has no place for a property that is half typed, so those stay. */
  setJob(job: JobFile): void {
    const parts = partsOfJob(job);
    const halfTyped = this.properties.value.filter((row) => !isComplete(row));
    this.edit({ ...parts, properties: [...parts.properties, ...halfTyped] });
  }

  setProperties(properties: PropertyRow[]): void {
    const step = this.python.value?.steps[this.openStep.value];
    if (step) this.typeStep(withProperties(step, properties));
    else if (this.program.value) this.setOverrides({ ...this.overrides.value, properties });
    else this.edit({ properties });
  }

  /** An empty value removes the property. */
  setProperty(name: string, value: string): void {
    const rows = this.properties.value;
    const last = rows.findLastIndex(([other]) => other === name);
    const at = last < 0 ? rows.length : last;
    this.setProperties(value ? withItem(rows, at, [name, value]) : withoutItem(rows, at));
  }

  /** For one job of a program alone. */
  setOverrides(overrides: Overrides, job = this.openJob.value): void {
    const { [job + 1]: _, ...others } = this.program.value?.jobs ?? {};
    const needsEntry = !isEmpty(overrides) || !isEmpty(this.#commonOverrides);
    this.setProgram({ jobs: needsEntry ? { ...others, [job + 1]: overrides } : others });
  }

  /**
   * Gives every job the overrides of the open one. If others had their own, the old version of the work is
   * kept too.
   */
  applyOverridesToAllJobs(): void {
    const program = this.program.value;
    const { classes, properties } = this.overrides.value;
    if (!program) return;
    const work = { ...this.work.value, program: { ...program, classes, jobs: undefined }, properties };
    const dropsOthers = Object.values({ ...program.jobs }).some((other) => other !== this.overrides.value);
    if (dropsOthers) this.workList.add(work);
    else this.workList.edit(work);
  }

  setProgram(change: Partial<Program>): void {
    const program = this.program.value;
    const isGenerated = Boolean(program?.isGenerated) && !change.sources;
    if (program) this.edit({ program: { ...program, ...change, isGenerated } });
  }

  /** The source carries what its editor needs to undo this. */
  typeSource(index: number, source: SourceFile): void {
    const program = this.program.value;
    if (!program) return;
    const sources = withItem(program.sources, index, source);
    this.workList.editText({ ...this.work.value, program: { ...program, sources, isGenerated: false } });
  }

  setPython(change: Partial<Python>): void {
    this.workList.edit(this.#withPython(change));
  }

  /** For a change that is made a key at a time. */
  typePython(change: Partial<Python>): void {
    this.workList.editText(this.#withPython(change));
  }

  typeStep(step: Step): void {
    this.typePython({ steps: withItem(this.python.value?.steps ?? [], this.openStep.value, step) });
  }

  #withPython(change: Partial<Python>): Work {
    const { python } = this.work.value;
    return { ...this.work.value, python: python && { ...python, ...change, isGenerated: false } };
  }

  typeFile(index: number, text: string, isComposing = false): void {
    const file = this.files.value[index];
    if (file)
      this.#retype(index, {
        text,
        history: recordEdit(file.history, file.text, text, isComposing),
      });
  }

  undoFile(index: number, direction: Direction): void {
    const file = this.files.value[index];
    const step = file && stepThroughHistory(file.history, file.text, direction);
    if (step) this.#retype(index, step);
  }

  setLineEnds(index: number, crlf: boolean): void {
    this.#retype(index, { crlf });
  }

  setFile(index: number, file: InputFile): void {
    this.setFiles(withItem(this.files.value, index, file));
  }

  setFiles(files: InputFile[]): void {
    this.edit({ files, hasLessonFiles: false });
  }

  addEmptyFile(): void {
    this.#addFiles(this.files.value, [emptyFile()]);
  }

  /** The user's own files take the place of a lesson's. */
  addFiles(added: InputFile[]): void {
    const replaces = this.#hasReplaceableFiles;
    batch(() => {
      this.#addFiles(replaces ? [] : this.files.value, added);
      if (replaces) this.#closeLesson();
    });
  }

  /**
   * A file that is opened again replaces the one of the same name. Otherwise its records would count twice.
   */
  openFiles(opened: InputFile[]): void {
    const own = this.#hasReplaceableFiles ? [] : this.files.value;
    const replacements = matchByName(own, opened, this.#openFolder());
    const used = new Set(replacements.values());
    const added = opened.filter((file) => !used.has(file));
    const files = own.map((file) => ({ ...(replacements.get(file) ?? file), name: file.name }));
    batch(() => {
      if (replacements.size > 0) this.setFiles(files);
      if (added.length > 0) this.addFiles(added);
      else this.openFile.value = own.findIndex((file) => replacements.has(file));
      this.replaced.value = [...replacements.keys()].map(({ name }) => name);
    });
  }

  removeFile(index: number): void {
    const files = withoutItem(this.files.value, index);
    this.setFiles(files.length > 0 ? files : [emptyFile(this.#openFolder())]);
  }

  /** An exercise's job needs all its files, so there each is replaced only by name. */
  get #hasReplaceableFiles(): boolean {
    return this.work.value.hasLessonFiles && !this.work.value.exercise;
  }

  get #commonOverrides(): Overrides {
    return { classes: this.program.value?.classes ?? {}, properties: this.#ownProperties.value };
  }

  #switch(open: () => void): void {
    batch(() => {
      open();
      for (const index of [this.openFile, this.openSource, this.openJob]) index.value = 0;
      this.replaced.value = [];
      this.opened.value++;
    });
  }

  #retype(index: number, change: Partial<Pick<InputFile, "text" | "crlf" | "history">>): void {
    const file = this.files.value[index];
    if (!file || file.locked) return;
    const { name, text, crlf, history } = { ...file, ...change };
    const files = withItem(this.files.value, index, { ...fileFromText(name, text, crlf), history });
    this.workList.editText({ ...this.work.value, files, hasLessonFiles: false });
  }

  /** With code, new files go beside the one in the text box. */
  #openFolder(): string {
    const open = this.files.value[this.openFile.value] ?? this.files.value.at(-1);
    return this.code.value && open ? parentOf(open.name) : "";
  }

  #addFiles(kept: InputFile[], added: InputFile[]): void {
    const folder = this.#openFolder();
    const inFolder = added.map((file) => ({ ...file, name: folder + file.name }));
    this.setFiles([...kept, ...withFreeNames(inFolder, kept)]);
    this.openFile.value = kept.length;
  }
}
