// The story of one attempt on the model cluster: each decision, and its reason.

import { taskName } from "../text/names.ts";
import { code, type Translate } from "../text/translate.ts";
import { count, size, sum } from "../text/units.ts";
import type { AttemptPhase, AttemptRecord, History, Hold } from "../wasm/engine.js";
import { nodeName, nodeNames, seconds } from "./clock.ts";
import type { Reasons } from "./reasons.ts";

export type Decision = [name: string, value: string, reasons: Reasons];

export function attemptName(t: Translate, { task, number }: AttemptRecord): string {
  return t(`${taskName(task)}, attempt ${number}`, `${taskName(task)} 的尝试 ${number}`);
}

export function phaseName(t: Translate, phase: AttemptPhase): string {
  return {
    start: t("start JVM", "启动 JVM"),
    map: "map",
    copy: t("copy", "拷贝"),
    sort: t("sort", "排序"),
    reduce: "reduce",
    commit: t("write and commit", "写出并提交"),
  }[phase];
}

export function outcomeName(t: Translate, { ending, outputLost }: AttemptRecord): string {
  if (outputLost !== null) return t("output lost", "输出丢失");
  if (ending?.kind === "succeeded") return t("succeeded", "成功");
  return ending?.kind === "failed" ? t("failed", "失败") : t("killed", "被终止");
}

/** In the order in which they were made. */
export function decisionsOf(t: Translate, history: History, attempt: AttemptRecord): Decision[] {
  const steps = [origin, wait, node, reading, blocking, copying, ending];
  return steps.map((step) => step(t, history, attempt)).filter((decision) => decision !== undefined);
}

/** The attempts at the same task that were made before this one. */
function earlierThan({ attempts }: History, { task, number }: AttemptRecord): AttemptRecord[] {
  return attempts.filter(
    (it) => it.task.kind === task.kind && it.task.number === task.number && it.number < number,
  );
}

function lastLostBefore(history: History, attempt: AttemptRecord): AttemptRecord | undefined {
  return earlierThan(history, attempt).findLast(({ outputLost }) => outputLost !== null);
}

function origin(t: Translate, history: History, attempt: AttemptRecord): Decision | undefined {
  const { reason, created } = attempt;
  const name = t("Made", "创建");
  const when = seconds(t, created);
  switch (reason.kind) {
    case "first":
      return undefined;
    case "newMaster": {
      const lost = lastLostBefore(history, attempt);
      return [
        name,
        t(`${when}, by the second ApplicationMaster`, `${when}，由第二个 ApplicationMaster 创建`),
        lost
          ? [
              ...endingReasons(t, history, lost),
              t(
                "The first ApplicationMaster died, so that was left to the second.",
                "第一个 ApplicationMaster 宕机了，所以由第二个来重跑。",
              ),
            ]
          : [
              t(
                "The first one died before this task had finished.",
                "第一个 ApplicationMaster 宕机时，这个任务还没有完成。",
              ),
            ],
      ];
    }
    case "replaces": {
      const earlier = history.attempts[reason.earlier] as AttemptRecord;
      return [
        name,
        t(`${when}, in place of attempt ${earlier.number}`, `${when}，替代尝试 ${earlier.number}`),
        endingReasons(t, history, earlier),
      ];
    }
    case "speculative": {
      const slow = history.attempts[reason.slow] as AttemptRecord;
      const [percent, newEnd] = [Math.round(100 * reason.progress), seconds(t, reason.newEnd)];
      const slowEnd = seconds(t, reason.expectedEnd);
      return [
        name,
        t(`${when}, by speculation`, `${when}，推测执行`),
        [
          reason.progress > 0
            ? t(
                `Attempt ${slow.number} had reported ${percent}%. At that rate it would end at ${slowEnd}.`,
                `尝试 ${slow.number} 报告的进度是 ${percent}%，照这个速度要到 ${slowEnd}才结束。`,
              )
            : t(
                `Attempt ${slow.number} had reported no progress at all.`,
                `尝试 ${slow.number} 一直没有报告任何进度。`,
              ),
          t(
            `A new attempt, as quick as the finished tasks on average, would end at ${newEnd}. So both run, and the first to finish counts.`,
            `如果新的尝试和已完成任务的平均速度一样，${newEnd}就能结束。于是两个同时运行，先完成的算数。`,
          ),
          t(
            "The ApplicationMaster cannot tell a slow node from a task with more data. In the second case the new attempt loses.",
            "ApplicationMaster 分不清是节点慢还是这个任务数据多。如果是后者，新的尝试就会输。",
          ),
        ],
      ];
    }
  }
}

function wait(t: Translate, history: History, attempt: AttemptRecord): Decision {
  const { created, holds, requested, container, phases, ended } = attempt;
  const queued = requested === null ? 0 : (container?.allocated ?? ended) - requested;
  return [
    t("Waited", "等待"),
    seconds(t, (phases[0]?.start ?? ended) - created),
    [
      ...holds.map(([from, hold]) => holdReason(t, history, seconds(t, from), hold)),
      requested !== null &&
        t(
          `The ApplicationMaster asked for its container at ${seconds(t, requested)}, and the request waited ${seconds(t, queued)}. A container is given only when a node with room sends its heartbeat, once a second.`,
          `ApplicationMaster 在 ${seconds(t, requested)}为它申请容器，申请等了 ${seconds(t, queued)}。节点每秒发一次心跳，只有在有空间的节点发来心跳时才会分配容器。`,
        ),
      phases.length > 0 &&
        t(
          "The ApplicationMaster hears of a container at its own next heartbeat, and starts the attempt then.",
          "ApplicationMaster 在自己的下一次心跳时得知容器已分配，随即启动这次尝试。",
        ),
    ],
  ];
}

function holdReason(t: Translate, { settings, splitHosts }: History, from: string, hold: Hold): string {
  if (hold.kind === "mapsFirst")
    return t(
      `From ${from}, maps were still waiting for containers. Reducers then get as large a share of the memory as the share of maps that have finished, up to half. They get more only if the maps do not need it.`,
      `从 ${from}起，还有 map 在等容器。这时 reducer 能占用的内存比例等于已完成 map 的比例，以一半为限；只有 map 用不完的内存，才会多分给它们。`,
    );
  const setting = code(
    `mapreduce.job.reduce.slowstart.completedmaps=${Number(settings.slowStart.toPrecision(6))}`,
  );
  return t(
    `From ${from}, it waited for the slow start: ${hold.maps} of ${count(t, splitHosts.length, "map")} had to finish first (${setting}).`,
    `从 ${from}起，它在等慢启动：${splitHosts.length} 个 map 中要先完成 ${hold.maps} 个（${setting}）。`,
  );
}

function node(t: Translate, history: History, attempt: AttemptRecord): Decision | undefined {
  const { container, choice } = attempt;
  if (!container || !choice) return undefined;
  const locality =
    choice.kind === "local"
      ? t(", data-local", "，数据本地")
      : choice.kind === "gaveUp"
        ? choice.isSameRack
          ? t(", rack-local", "，机架本地")
          : t(", in another rack", "，其他机架")
        : "";
  const slowness = history.nodes[container.node - 1]?.slowness ?? 1;
  return [
    t("Node", "节点"),
    nodeName(container.node) + locality,
    [
      ...nodeReasons(t, history, attempt),
      slowness > 1 &&
        t(
          `Everything takes ${slowness} times as long on this node. YARN does not know that.`,
          `在这个节点上做任何事都要花 ${slowness} 倍的时间，而 YARN 并不知道。`,
        ),
    ],
  ];
}

function nodeReasons(t: Translate, history: History, attempt: AttemptRecord): Reasons {
  const { task, reason, choice } = attempt;
  const hosts = history.splitHosts[task.number] ?? [];
  const first = t("It took the first node that reported enough room.", "它用了第一个报告有足够空间的节点。");
  if (task.kind === "reduce")
    return [
      t(
        "A reducer needs data from every map, so no node is better for it than another.",
        "reducer 需要每个 map 的数据，所以哪个节点对它都一样。",
      ),
      first,
    ];
  if (choice?.kind === "anywhere" && reason.kind === "replaces")
    return [
      t(
        "A map that runs again is urgent: it goes before reducers and ordinary maps, and asks for no node.",
        "重跑的 map 很紧急：它排在 reducer 和普通 map 之前，而且不指定节点。",
      ),
      first,
    ];
  const failed = earlierThan(history, attempt).findLast(({ ending }) => ending?.kind === "failed");
  if (choice?.kind === "anywhere" && failed && hosts.length > 0)
    return [
      t(
        `Attempt ${failed.number} had failed. After that, every attempt at this map is urgent, and asks for no node.`,
        `尝试 ${failed.number} 失败过。此后这个 map 的每次尝试都很紧急，而且不指定节点。`,
      ),
      first,
    ];
  const named = t(`Its split names ${nodeNames(t, hosts)}.`, `它的切片指定了 ${nodeNames(t, hosts)}。`);
  switch (choice?.kind) {
    case "local":
      return [
        named +
          t(
            " This one sent a heartbeat while it had room, so the code went to the data.",
            "其中这个节点发来心跳时正好有空间，于是计算被移到了数据所在的地方。",
          ),
      ];
    case "gaveUp":
      return [
        named,
        choice.full.length > 0 &&
          t(`No room on ${nodeNames(t, choice.full)}.`, `${nodeNames(t, choice.full)} 没有空间。`),
        choice.dead.length > 0 &&
          t(`Dead: ${nodeNames(t, choice.dead)}.`, `${nodeNames(t, choice.dead)} 已宕机。`),
        choice.passed === 0
          ? t(
              "So few maps were left that the job took the first node with room, and did not wait for one with the data.",
              "剩下的 map 很少，作业直接用了第一个有空间的节点，没有等待有数据的节点。",
            )
          : t(
              `The job had turned down ${choice.passed} ${choice.passed === 1 ? "offer" : "offers"} from nodes without the data, and would wait no longer. That is delay scheduling. The fewer maps are left, the sooner it gives up.`,
              `作业已经拒绝了 ${choice.passed} 次没有数据的节点，不再继续等待。这叫延迟调度；剩下的 map 越少，放弃得越早。`,
            ),
      ];
    default:
      return [
        t(
          "Its split names no node, as with an empty file or NLineInputFormat.",
          "它的切片没有指定节点，空文件和 NLineInputFormat 就是这样。",
        ),
        first,
      ];
  }
}

/** With more, a reason would not fit on the screen. */
const MAX_LISTED = 8;

function listed(t: Translate, lines: string[]): Reasons {
  const more = lines.length - MAX_LISTED;
  return [...lines.slice(0, MAX_LISTED), more > 0 && t(`And ${more} more.`, `还有 ${more} 项。`)];
}

function reading(t: Translate, { files }: History, { reads }: AttemptRecord): Decision | undefined {
  if (reads.length === 0) return undefined;
  const remote = sum(reads, ({ distance, bytes }) => (distance === "node" ? 0 : bytes));
  const lines = reads.map(({ file, block, bytes, from, distance }) => {
    const path = code(files[file]?.path ?? "");
    const where = {
      node: t("its own disk", "本机磁盘"),
      rack: t(`${nodeName(from)}, in its rack`, `同机架的 ${nodeName(from)}`),
      other: t(`${nodeName(from)}, in another rack`, `其他机架的 ${nodeName(from)}`),
    }[distance];
    return t(
      `${size(bytes)} of block ${block} of ${path}, from ${where}.`,
      `${path} 第 ${block} 块的 ${size(bytes)}，来自${where}。`,
    );
  });
  return [
    t("Read over the network", "经网络读取"),
    size(remote),
    [
      ...listed(t, lines),
      reads.some(({ file }, at) => file === reads[at + 1]?.file) &&
        t(
          "A map reads each block from its nearest live replica. Even a split of one block reads the end of its last line from the next block.",
          "map 从最近的存活副本读取每个块。即使切片正好是一个块，最后一行的结尾也要从下一个块读。",
        ),
    ],
  ];
}

function blocking(t: Translate, _: History, { blocked }: AttemptRecord): Decision | undefined {
  if (blocked === 0) return undefined;
  return [
    t("Waited for spills", "等待溢写"),
    seconds(t, blocked),
    [
      t(
        `The mapper goes on writing while a spill runs, but only until the spare part of the ring is full. A lower ${code("mapreduce.map.sort.spill.percent")} leaves it more room.`,
        `溢写期间 Mapper 可以继续写，但环形缓冲区的剩余空间写满后就只能等待。调低 ${code("mapreduce.map.sort.spill.percent")} 可以多留一些空间。`,
      ),
    ],
  ];
}

function copying(t: Translate, history: History, { fetches }: AttemptRecord): Decision | undefined {
  if (fetches.length === 0) return undefined;
  const { copiers } = history.settings;
  const lines = fetches.map(({ source, heard, end, bytes, hasFailed }) => {
    const { task, container } = history.attempts[source] as AttemptRecord;
    const from = `${taskName(task)} (${nodeName(container?.node ?? 0)})`;
    return hasFailed
      ? t(
          `${from}: the node was dead, so it waited for the map to run again.`,
          `${from}：节点已宕机，只好等这个 map 重跑。`,
        )
      : t(
          `${from}: heard at ${seconds(t, heard)}, and had its ${size(bytes)} at ${seconds(t, end)}.`,
          `${from}：${seconds(t, heard)}得知，${seconds(t, end)}拷完 ${size(bytes)}。`,
        );
  });
  return [
    t("Copied", "拷贝"),
    count(t, fetches.filter(({ hasFailed }) => !hasFailed).length, "segment"),
    [
      t(
        `It asks the ApplicationMaster for finished maps every second. ${copiers === 1 ? "Its one copier" : `Each of its ${copiers} copiers`} takes a random node that has output ready. It cannot sort before the last map's segment has come.`,
        `它每秒向 ApplicationMaster 询问一次哪些 map 完成了。${copiers === 1 ? "唯一的拷贝线程" : `${copiers} 个拷贝线程各自`}随机挑一个有输出的节点。最后一个 map 的数据到达之前，它无法开始排序。`,
      ),
      ...listed(t, lines),
    ],
  ];
}

function ending(t: Translate, history: History, attempt: AttemptRecord): Decision {
  const value = `${seconds(t, attempt.ended)}${t(", ", "，")}${outcomeName(t, attempt)}`;
  return [t("Ended", "结束"), value, endingReasons(t, history, attempt)];
}

function endingReasons(t: Translate, history: History, attempt: AttemptRecord): Reasons {
  const { ending, outputLost, container, number } = attempt;
  const where = nodeName(container?.node ?? 0);
  if (outputLost !== null)
    return [
      t(
        `Attempt ${number} succeeded, but its output was on the disk of ${where}. That node was given up at ${seconds(t, outputLost)}, before all reducers had finished. So the map needed to run again.`,
        `尝试 ${number} 成功了，但它的输出在 ${where} 的磁盘上。这个节点在 ${seconds(t, outputLost)}被判定失效，当时还有 reducer 没完成，所以这个 map 需要重跑。`,
      ),
    ];
  const dropped = t("Its output and counters are thrown away.", "它的输出和计数器都被丢弃。");
  switch (ending?.kind) {
    case "succeeded": {
      const lost = lastLostBefore(history, attempt)?.number;
      return [
        lost === undefined
          ? t(
              "It was the first attempt at this task to finish, so its output and counters are the ones that count.",
              "它是这个任务最先完成的尝试，所以算数的是它的输出和计数器。",
            )
          : t(
              `Attempt ${lost} had finished earlier, but its output was lost. This was the next to finish, so its output and counters are the ones that count.`,
              `尝试 ${lost} 更早完成，但输出丢失了。此后最先完成的是这次尝试，所以算数的是它的输出和计数器。`,
            ),
      ];
    }
    case "failed":
      return [
        ending.isInjected
          ? t(
              `Attempt ${number} failed because the cluster was told to fail it.`,
              `尝试 ${number} 失败，是因为集群被设置为让它失败。`,
            )
          : t(
              `Attempt ${number} failed with ${code(ending.error)}`,
              `尝试 ${number} 失败了：${code(ending.error)}`,
            ),
        dropped,
      ];
    case "beaten": {
      const winner = history.attempts[ending.by]?.number;
      return [t(`Attempt ${winner} finished first.`, `尝试 ${winner} 先完成了。`), dropped];
    }
    case "nodeExpired":
      return [
        t(
          `${where} died under attempt ${number}, and was given up after ten minutes without a heartbeat.`,
          `尝试 ${number} 所在的 ${where} 宕机了，十分钟没有心跳后被判定失效。`,
        ),
      ];
    case "preempted":
      return [
        t(
          `Attempt ${number} held a container that a map needed, and could never have finished without that map.`,
          `尝试 ${number} 占着某个 map 需要的容器，而没有那个 map，它永远也完成不了。`,
        ),
      ];
    case "masterLost":
      return [
        t(
          "The ApplicationMaster died with its node, and its attempts end with it.",
          "ApplicationMaster 随节点一起宕机，它管理的尝试也随之结束。",
        ),
      ];
    default:
      return [t("The job ended before this attempt did.", "作业在这次尝试结束之前就结束了。")];
  }
}
