// States a job file's picks and properties with the editor's controls alone.

import { isDeepStrictEqual } from "node:util";
import { expect, type Locator, type Page } from "@playwright/test";
import type { FieldPick, Slot } from "../../web/wasm/engine.js";
import { type Job, tour } from "./hadoop.ts";
import { BUFFER_SIZE, KEY_END, LINES_PER_MAP, REDUCERS, SPLIT_SIZE } from "./jobs.mjs";

/** Each slot's label and default kind. The mapper is early, since the others' options list its fields. */
export const SLOTS: Record<Slot, [label: string, kind: string]> = {
  inputFormat: ["Input format", "text"],
  mapper: ["Mapper", ""],
  partitioner: ["Partitioner", "hash"],
  sort: ["Sort comparator", "natural"],
  grouping: ["Grouping comparator", "same-as-sort"],
  combiner: ["Combiner", "none"],
  reducer: ["Reducer", "identity"],
  outputFormat: ["Output format", "text"],
};

/** The properties that have a box of their own. */
const BOXES: Record<string, string> = {
  [REDUCERS]: "Reducers",
  [SPLIT_SIZE]: "Split size",
  [BUFFER_SIZE]: "Buffer size",
  [LINES_PER_MAP]: "Lines per map",
  [KEY_END]: "Key ends at",
};

const escaped = (text: string) => JSON.stringify(text).slice(1, -1);

/** The controls within one part of the editor. */
export class Form {
  readonly root: Locator;

  constructor(root: Locator) {
    this.root = root;
  }

  box(name: string): Locator {
    return this.root.getByRole("textbox", { name, exact: true });
  }

  menu(name: string): Locator {
    return this.root.getByRole("combobox", { name, exact: true });
  }

  async type(name: string, value: string | number | undefined): Promise<void> {
    if (value !== undefined) await this.box(name).fill(String(value));
  }

  async select(name: string, value: string | number | undefined): Promise<void> {
    if (value !== undefined) await this.menu(name).selectOption(String(value));
  }

  async tick(name: string, value: boolean | undefined, nth = 0): Promise<void> {
    if (value !== undefined) await this.root.getByRole("checkbox", { name }).nth(nth).setChecked(value);
  }

  /** Adds or removes rows until there is one for each item, and fills them in. */
  async list<T>(
    label: string,
    add: string,
    items: T[],
    fill: (name: string, item: T, at: number) => Promise<void>,
  ) {
    const removers = this.root.getByRole("button", { name: new RegExp(`^Remove ${label} \\d`) });
    const rows = await removers.count();
    for (let row = rows; row > items.length; row--) await removers.last().click();
    for (let row = rows; row < items.length; row++)
      await this.root.getByRole("button", { name: add }).click();
    for (const [at, item] of items.entries()) await fill(`${label} ${at}`, item, at);
  }
}

export class JobControls extends Form {
  /** The job as it was last stated. Controls that would not change are left alone. */
  #stated: Job = tour.job;

  constructor(page: Page) {
    super(page.getByRole("complementary"));
  }

  kind(slot: Slot): Locator {
    return this.menu(SLOTS[slot][0]);
  }

  options(slot: Slot): Form {
    return new Form(this.root.locator(`[data-slot=${slot}]`));
  }

  async addProperty(name: string, value: string): Promise<void> {
    await this.root.getByRole("button", { name: "Add a property" }).click();
    await this.menu("Property name").last().fill(name);
    await this.box("Property value").last().fill(value);
  }

  async state(job: Job): Promise<void> {
    const before = this.#stated;
    this.#stated = job;
    const setBox = (name: string) => this.type(BOXES[name] ?? name, String(job.conf?.[name] ?? ""));

    // A property is cleared while its box is still there, and set once its box has come.
    for (const name of Object.keys(before.conf ?? {})) if (!job.conf?.[name]) await setBox(name);
    for (const slot of Object.keys(SLOTS) as Slot[]) {
      if (isDeepStrictEqual(before[slot], job[slot])) continue;
      await this.kind(slot).selectOption(job[slot]?.kind ?? SLOTS[slot][1]);
      // A kind's options load on demand.
      await expect(this.root.locator(".list-placeholder")).toHaveCount(0);
      await setOptions(this.options(slot), slot, job);
    }
    for (const [name, value] of Object.entries(job.conf ?? {})) {
      if (before.conf?.[name] === value) continue;
      await (name in BOXES ? setBox(name) : this.addProperty(name, String(value)));
    }
  }

  /** Checks that a slot is marked as wrong, and says why beside its menu. */
  async expectComplaint(slot: Slot, text: RegExp): Promise<void> {
    await expect(this.kind(slot)).toHaveAttribute("aria-invalid", "true");
    await expect(this.kind(slot)).toHaveAccessibleDescription(text);
  }
}

async function setOptions(form: Form, slot: Slot, job: Job): Promise<void> {
  if (slot === "mapper") await setMapper(form, job.mapper);
  if (slot === "partitioner") await setPartitioner(form, job.partitioner);
  if (slot === "sort") await setSort(form, job.sort);
  if (slot === "grouping" && job.grouping?.kind === "first-fields")
    await form.type("Fields", job.grouping.count);
  if (slot === "combiner" || slot === "reducer") await setReducer(form, job[slot]);
  if (slot === "outputFormat") await setOutput(form, job.outputFormat);
}

async function setMapper(form: Form, pick: Job["mapper"]): Promise<void> {
  if (pick.kind === "fields") await form.type("Separator", escaped(pick.separator ?? ""));
  if (pick.kind === "fields") await form.tick("First line is a header", pick.header);
  if (pick.kind === "regex") await form.type("Pattern", pick.pattern);
  if (pick.kind === "fields" || pick.kind === "regex") {
    const setField = async (name: string, { column, group, constant, from, type }: FieldPick) => {
      await form.select(`${name} source`, from ?? (constant === undefined ? "piece" : "constant"));
      await form.type(`${name} column`, column);
      await form.type(`${name} group`, group);
      await form.type(`${name} constant`, constant);
      await form.select(`${name} type`, type ?? "text");
    };
    await form.list("Key", "Add a key field", pick.key, setField);
    await form.list("Value", "Add a value field", pick.value ?? [], setField);
  }
  await form.select("Line filter", pick.filter?.kind ?? "");
  await form.type("Filter regex", pick.filter?.pattern);
}

async function setPartitioner(form: Form, pick: Job["partitioner"]): Promise<void> {
  switch (pick?.kind) {
    case "hash-fields":
      return form.list("Hashed field", "Add a hashed field", pick.fields, (name, field) =>
        form.select(name, field),
      );
    case "table":
      await form.select("Look up", pick.field);
      await form.select("Match", pick.match);
      await form.list("Row", "Add a row", pick.rows, async (name, { text, partition }) => {
        await form.type(`${name} text`, text);
        await form.type(`${name} partition`, partition);
      });
      return form.type("Otherwise", pick.default);
    case "ranges":
      return form.list("Boundary", "Add a boundary", pick.boundaries, (name, key) =>
        form.type(name, escaped(key)),
      );
    case "sampled-ranges":
      return form.type("Lines sampled", pick.records);
  }
}

async function setSort(form: Form, pick: Job["sort"]): Promise<void> {
  if (pick?.kind === "numeric" || pick?.kind === "ignore-case")
    await form.tick("descending", pick.descending);
  if (pick?.kind !== "fields") return;
  await form.list("Sort by", "Then by", pick.by, async (name, { field, descending }, at) => {
    await form.select(name, field);
    await form.tick("descending", descending, at);
  });
}

async function setReducer(form: Form, pick: Job["reducer"]): Promise<void> {
  if (!pick) return;
  if ("count" in pick) await form.type("How many", pick.count);
  if ("field" in pick) await form.select("Of", pick.field);
  if ("ascending" in pick) await form.tick("the least instead", pick.ascending);
  if ("swap" in pick) await form.tick("swap key and value", pick.swap);
  if ("separator" in pick) await form.type("Between", escaped(pick.separator ?? ""));
  if ("left" in pick) await form.type("Left tag has", pick.left);
}

async function setOutput(form: Form, pick: Job["outputFormat"]): Promise<void> {
  await form.type("After the key", escaped(pick?.separator ?? "\t"));
  if (pick?.kind !== "named-files") return;
  await form.list("Rule", "Add a rule", pick.rules, async (name, { contains, file }) => {
    await form.type(`${name} text`, contains);
    await form.type(`${name} file`, file);
  });
  await form.type("Other keys", pick.default);
  await form.type("Record end", escaped(pick.terminator ?? "\n"));
}
