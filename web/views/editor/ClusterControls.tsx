import { totalBytes } from "../../state/inputFile.ts";
import { HDFS_BLOCK_SIZE } from "../../state/properties.ts";
import { useStore } from "../../state/store.ts";
import { size } from "../../text/units.ts";
import { Check, Typed } from "../../ui/inputs.tsx";
import { hookForStyles } from "../../ui/styles.ts";
import { useText } from "../../ui/useText.ts";
import type { History } from "../../wasm/engine.js";
import styles from "../styles/clusterControls.css?inline";
import { splitStops } from "./ByteSizes.tsx";
import { FaultList } from "./FaultList.tsx";
import { Size } from "./Sizes.tsx";
import { useProperty } from "./useProperty.ts";

const useStyles = hookForStyles(styles);

export function ClusterControls() {
  const t = useText();
  const { draft, runner } = useStore();
  const ran = (runner.run.value ?? runner.lastGoodRun.value)?.summary.cluster;
  return (
    <div class="cluster-controls" ref={useStyles<HTMLDivElement>()}>
      <div class="machines">
        <Field name="nodes" label={t("Nodes", "节点数")} unset={ran?.cluster.nodes} />
        <Field name="racks" label={t("Racks", "机架数")} unset={ran?.cluster.racks} />
        <Field
          name="nodeMemoryMb"
          label={t("MB per node", "节点内存（MB）")}
          unset={ran?.cluster.nodeMemoryMb}
        />
        <Field name="seed" label={t("Seed", "随机种子")} unset={ran?.cluster.seed} />
        <Field name="scale" label={t("Clock scale", "时钟倍数")} unset={ran?.costs.scale} />
      </div>
      {/* An mrjob program sets its properties in its own code. */}
      {!draft.python.value?.isMrjob && <JobProperties ran={ran} />}
      <FaultList />
    </div>
  );
}

interface FieldProps {
  name: "nodes" | "racks" | "nodeMemoryMb" | "seed" | "scale";
  label: string;
  /** What the last run used. */
  unset: number | undefined;
}

/** An empty box leaves the field at its default. */
function Field({ name, label, unset }: FieldProps) {
  const { draft } = useStore();
  return (
    <Typed<number | null>
      numeric
      label={label}
      placeholder={unset?.toString()}
      value={draft.cluster.value?.[name] ?? null}
      show={(value) => value?.toString() ?? ""}
      read={(text) => (/^\d{0,9}$/.test(text.trim()) ? (text.trim() ? Number(text) : null) : undefined)}
      onChange={(value) => draft.setCluster({ [name]: value ?? undefined })}
    />
  );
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
