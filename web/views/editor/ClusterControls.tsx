import { HDFS_BLOCK_SIZE } from "../../formats/properties.ts";
import { totalBytes } from "../../state/inputFile.ts";
import { useStore } from "../../state/store.ts";
import { size } from "../../text/units.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { Check, Typed } from "../../ui/inputs.tsx";
import { hookForStyles } from "../../ui/styles.ts";
import { useText } from "../../ui/useText.ts";
import type { History } from "../../wasm/engine.js";
import styles from "../styles/clusterControls.css?inline";
import { splitStops } from "./ByteSizes.tsx";
import { explainWrongField, fieldLabels, wrongFieldOf } from "./clusterFields.ts";
import { FaultList } from "./FaultList.tsx";
import { Size } from "./Sizes.tsx";
import { useProperty } from "./useProperty.ts";

const useStyles = hookForStyles(styles);

/** A job with a larger number could be saved, but not opened again. */
const MAX_FIELD = 2 ** 32 - 1;

export function ClusterControls() {
  const t = useText();
  const { draft, runner } = useStore();
  const ran = (runner.run.value ?? runner.lastGoodRun.value)?.summary.cluster;
  const wrong = wrongFieldOf(runner.failure.value);
  return (
    <div class="cluster-controls" ref={useStyles<HTMLDivElement>()}>
      <div class="machines">
        <Field name="nodes" unset={ran?.cluster.nodes} />
        <Field name="racks" unset={ran?.cluster.racks} />
        <Field name="nodeMemoryMb" unset={ran?.cluster.nodeMemoryMb} />
        <Field name="seed" unset={ran?.cluster.seed} />
        <Field name="scale" unset={ran?.costs.scale} />
        {wrong && wrong.path in fieldLabels(t) && <ErrorText text={explainWrongField(t, wrong)} />}
      </div>
      {/* Fewer nodes can make a fault wrong, so the faults stand right under that box. */}
      <FaultList />
      {/* An mrjob program sets its properties in its own code. */}
      {!draft.python.value?.isMrjob && <JobProperties ran={ran} />}
    </div>
  );
}

interface FieldProps {
  name: keyof ReturnType<typeof fieldLabels>;
  /** What the last run used. */
  unset: number | undefined;
}

/** An empty box leaves the field at its default. */
function Field({ name, unset }: FieldProps) {
  const t = useText();
  const { draft, runner } = useStore();
  return (
    <Typed<number | null>
      numeric
      label={fieldLabels(t)[name]}
      isWrong={wrongFieldOf(runner.failure.value)?.path === name}
      placeholder={unset?.toString()}
      value={draft.cluster.value?.[name] ?? null}
      show={(value) => value?.toString() ?? ""}
      read={readField}
      onChange={(value) => draft.setCluster({ [name]: value ?? undefined })}
    />
  );
}

function readField(typed: string): number | null | undefined {
  const text = typed.trim();
  if (text === "") return null;
  return /^\d+$/.test(text) && Number(text) <= MAX_FIELD ? Number(text) : undefined;
}

function JobProperties({ ran }: { ran: History | undefined }) {
  const t = useText();
  const { draft } = useStore();
  const settings = ran?.settings;
  const plain = (label: string, name: string, used: number | undefined) => (
    <Size
      control="cluster"
      label={label}
      name={name}
      stops={undefined}
      unset={used?.toString()}
      used={used}
    />
  );
  return (
    <>
      <div class="sizes">
        <Size
          control="cluster"
          label={t("HDFS block size", "HDFS 块大小")}
          name={HDFS_BLOCK_SIZE}
          stops={splitStops(totalBytes(draft.files.value))}
          isBytes
          unset={settings && size(settings.blockSize)}
          used={settings?.blockSize}
        />
        {plain(t("Replicas", "副本数"), "dfs.replication", settings?.replication)}
        {plain(
          t("Slow start", "慢启动比例"),
          "mapreduce.job.reduce.slowstart.completedmaps",
          settings && Number(settings.slowStart.toPrecision(6)),
        )}
        {plain(t("Copiers", "拷贝线程数"), "mapreduce.reduce.shuffle.parallelcopies", settings?.copiers)}
      </div>
      <div class="actions">
        <Speculation
          label={t("Speculate maps", "推测执行 map")}
          name="mapreduce.map.speculative"
          isUsed={settings?.maps.isSpeculative}
        />
        <Speculation
          label={t("Speculate reducers", "推测执行 reducer")}
          name="mapreduce.reduce.speculative"
          isUsed={settings?.reduces.isSpeculative}
        />
      </div>
    </>
  );
}

/** A driver may have turned it off, so ticking the box sets it too, and does not just unset it. */
function Speculation({
  label,
  name,
  isUsed = true,
}: {
  label: string;
  name: string;
  isUsed: boolean | undefined;
}) {
  const { value, onChange } = useProperty(name);
  const isOn = value ? value.trim().toLowerCase() !== "false" : isUsed;
  return <Check label={label} value={isOn} onChange={(next) => onChange(String(next))} />;
}
