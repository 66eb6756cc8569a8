import { useMemo } from "preact/hooks";
import { attemptName, phaseName } from "../../reasons/attempts.ts";
import { deathReasons, nodeName, seconds } from "../../reasons/clock.ts";
import { useShown, useStore } from "../../state/store.ts";
import { fileName } from "../../text/names.ts";
import { figure, sum } from "../../text/units.ts";
import { partitionColour } from "../../ui/Partition.tsx";
import { useText } from "../../ui/useText.ts";
import { Why } from "../../ui/Why.tsx";
import type { AttemptRecord, History, Millis, NodeRecord } from "../../wasm/engine.js";
import { isKilled, isSlow, toggleKilled, toggleSlow } from "./faults.ts";
import { type Occupant, occupantsAt } from "./occupancy.ts";

/** A node with more blocks shows these, and how many more it has. */
const MAX_BLOCKS = 24;

interface NodesProps {
  history: History;
  time: Millis;
  chosen: number | undefined;
  onChoose: (attempt: number) => void;
}

/** The racks and their nodes at one time, each with its containers and its blocks. */
export function Nodes(props: NodesProps) {
  const t = useText();
  const { history, time } = props;
  const occupants = occupantsAt(history, time);
  return (
    <div>
      <div class="racks">
        {[...new Set(history.nodes.map(({ rack }) => rack))].map((rack) => (
          <div key={rack} class="rack">
            <span class="muted small">{t(`rack ${rack}`, `机架 ${rack}`)}</span>
            {history.nodes
              .filter((node) => node.rack === rack)
              .map((node) => (
                <Node
                  key={node.id}
                  {...props}
                  node={node}
                  occupants={occupants.filter(({ container }) => container.node === node.id)}
                />
              ))}
          </div>
        ))}
      </div>
      <ReplicaLegend />
    </div>
  );
}

/** It is always there, so that choosing a map does not move the rows under the pointer. */
function ReplicaLegend() {
  const t = useText();
  return (
    <p class="legend">
      {t("The blocks of a map that you choose:", "所选 map 的块：")}{" "}
      <span>
        <i data-replica="read" /> {t("the replica that it read", "它读取的副本")}
      </span>
      <span>
        <i data-replica="other" /> {t("other replicas", "其他副本")}
      </span>
    </p>
  );
}

function Node({
  history,
  time,
  chosen,
  onChoose,
  node,
  occupants,
}: NodesProps & { node: NodeRecord; occupants: Occupant[] }) {
  const t = useText();
  const name = nodeName(node.id);
  const isDead = node.died !== null && node.died <= time;
  const used = sum(occupants, ({ container }) => container.memoryMb);
  return (
    // biome-ignore lint/a11y/useSemanticElements: most of it is not controls
    <div class="node" role="group" aria-label={name} data-dead={isDead}>
      <div class="node-head">
        <strong>{name}</strong>
        {node.slowness > 1 && (
          <span class="badge">{t(`${node.slowness}× slower`, `慢 ${node.slowness} 倍`)}</span>
        )}
        {node.died !== null && (
          <span>
            <span class="badge">{t(`dies at ${seconds(t, node.died)}`, `${seconds(t, node.died)}宕机`)}</span>
            <Why about={t(`A dead node: ${name}`, `宕机的节点：${name}`)} reasons={deathReasons(t)} />
          </span>
        )}
        <span class="muted small memory">{`${figure(used)} / ${figure(history.cluster.nodeMemoryMb ?? 0)} MB`}</span>
      </div>
      <div class="containers">
        {occupants.map(({ attempt: index, phase }) => {
          if (index === undefined)
            return (
              <abbr key="master" class="container master" title="ApplicationMaster">
                AM
              </abbr>
            );
          const attempt = history.attempts[index] as AttemptRecord;
          const { kind, number } = attempt.task;
          const label = `${kind[0]}${number}`;
          return (
            <button
              key={index}
              type="button"
              class="container"
              style={partitionColour(kind === "reduce" ? number : undefined)}
              data-phase={phase}
              aria-pressed={index === chosen}
              aria-label={`${label}: ${attemptName(t, attempt)}`}
              title={phase && phaseName(t, phase)}
              onClick={() => onChoose(index)}
            >
              {label}
            </button>
          );
        })}
      </div>
      <Blocks history={history} node={node.id} reader={history.attempts[chosen ?? -1]} />
      <NodeActions node={node.id} time={time} />
    </div>
  );
}

function Blocks({
  history,
  node,
  reader,
}: {
  history: History;
  node: number;
  reader: AttemptRecord | undefined;
}) {
  const t = useText();
  const { files } = history;
  const blocks = useMemo(
    () =>
      files.flatMap(({ blocks }, file) =>
        blocks.flatMap((replicas, block) => (replicas.includes(node) ? [{ file, block }] : [])),
      ),
    [files, node],
  );
  const nameOf = (file: number, block: number) => {
    const { path = "", blocks = [] } = files[file] ?? {};
    if (files.length === 1) return block;
    return fileName(path) + (blocks.length > 1 ? `·${block}` : "");
  };
  return (
    <p class="blocks">
      <span class="muted">{blocks.length > 0 ? t("blocks", "块") : t("no blocks", "没有块")}</span>
      {blocks.slice(0, MAX_BLOCKS).map(({ file, block }) => {
        const read = reader?.reads.find((it) => it.file === file && it.block === block);
        return (
          <span
            key={`${file} ${block}`}
            class="block"
            data-replica={read && (read.from === node ? "read" : "other")}
          >
            {nameOf(file, block)}
          </span>
        );
      })}
      {blocks.length > MAX_BLOCKS && <span class="muted">+{figure(blocks.length - MAX_BLOCKS)}</span>}
    </p>
  );
}

function NodeActions({ node, time }: { node: number; time: Millis }) {
  const t = useText();
  const { draft } = useStore();
  const cluster = draft.cluster.value;
  if (!useShown("controls")("cluster")) return null;
  const second = Math.ceil(time / 1000);
  return (
    <div class="actions">
      <button type="button" class="button quiet" onClick={() => toggleKilled(draft, node, time)}>
        {isKilled(cluster, node)
          ? t("Do not kill", "取消宕机")
          : t(`Kill at ${second} s`, `在 ${second} 秒宕机`)}
      </button>
      <button type="button" class="button quiet" onClick={() => toggleSlow(draft, node)}>
        {isSlow(cluster, node) ? t("Normal speed", "恢复速度") : t("Slow down", "变慢")}
      </button>
    </div>
  );
}
