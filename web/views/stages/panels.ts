import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Run } from "../../engine/client.ts";
import type { Stage } from "../../state/view.ts";

type Panel = FunctionComponent<{ run: Run }>;

/** Each loads on demand, because the first result needs only one. */
const LOADERS: Record<Stage, () => Promise<Panel>> = {
  overview: async () => (await import("./Overview.tsx")).Overview,
  cluster: async () => (await import("./ClusterStage.tsx")).ClusterStage,
  splits: async () => (await import("./SplitsStage.tsx")).SplitsStage,
  map: async () => (await import("./MapStage.tsx")).MapStage,
  ring: async () => (await import("./RingStage.tsx")).RingStage,
  spills: async () => (await import("./SpillsStage.tsx")).SpillsStage,
  merge: async () => (await import("./MergeStage.tsx")).MergeStage,
  shuffle: async () => (await import("./CopyStage.tsx")).CopyStage,
  reduce: async () => (await import("./ReduceStage.tsx")).ReduceStage,
  parts: async () => (await import("./PartsStage.tsx")).PartsStage,
  counters: async () => (await import("./CountersStage.tsx")).CountersStage,
  compare: async () => (await import("./CompareStage.tsx")).CompareStage,
};

/** The panels that have loaded, and `null` for one that could not. */
export const panels = signal<Partial<Record<Stage, Panel | null>>>({});

export async function loadPanel(stage: Stage): Promise<void> {
  if (panels.peek()[stage]) return;
  const loading = stage === "overview" ? LOADERS[stage]() : styled(LOADERS[stage]());
  const panel = await loading.catch(() => null);
  panels.value = { ...panels.peek(), [stage]: panel };
}

async function styled(loading: Promise<Panel>): Promise<Panel> {
  const [panel, { withStyles }] = await Promise.all([loading, import("./withStyles.tsx")]);
  return withStyles(panel);
}
