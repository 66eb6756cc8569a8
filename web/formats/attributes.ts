// The element's attributes and their values. Other people's pages name these, so none may ever be removed.

export const SOURCE_ATTRIBUTES = ["lesson", "exercise", "src", "share", "stage"];
export const ATTRIBUTES = [
  ...SOURCE_ATTRIBUTES,
  "cluster",
  "panes",
  "controls",
  "lang",
  "theme",
  "playground",
];

/** The stages, in the order of their tabs. */
export const STAGES = [
  "overview",
  "cluster",
  "splits",
  "map",
  "ring",
  "spills",
  "merge",
  "shuffle",
  "reduce",
  "parts",
  "counters",
  "compare",
] as const;

export const PANES = ["lesson", "console", "flow", "advice", ...STAGES, "player"] as const;

export const CONTROLS = [
  "input",
  "java",
  "python",
  "mapper",
  "partitioner",
  "sort",
  "grouping",
  "combiner",
  "reducer",
  "reducers",
  "cluster",
  "split-size",
  "buffer-size",
  "input-format",
  "map-compression",
  "output-format",
  "properties",
] as const;

export type Pane = (typeof PANES)[number];
export type Control = (typeof CONTROLS)[number];

/** Which panes and controls are shown. A missing list means all of them. */
export interface Visibility {
  panes?: Pane[] | undefined;
  controls?: Control[] | undefined;
}
