import { blockReasons, idleReasons, type MapBytes } from "../../reasons/bzip2.ts";
import { useStore } from "../../state/store.ts";
import { figure, size } from "../../text/units.ts";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import type { Bzip2Block, InputFile } from "../../wasm/engine.js";
import { type Fact, Facts } from "../common/Facts.tsx";
import { SearchedList } from "../common/SearchedList.tsx";
import { StageHead } from "./StageHead.tsx";
import type { StageProps } from "./stageProps.ts";

/** With more than this many in the bar, blocks would be too thin to tell apart. */
const MAX_DRAWN = 200;
const MIN_LABELLED_FRACTION = 0.15;

interface Bzip2Props extends StageProps {
  file: InputFile;
  chunks: (MapBytes & { shade: number })[];
}

const ownersOf = (block: Bzip2Block | undefined) =>
  block?.maps.length ? `map ${block.maps.join(", ")}` : "–";

/** The blocks of a bzip2 input file, drawn to the scale of its splits, and the map that owns each. */
export function Bzip2Blocks({ run, file, chunks }: Bzip2Props) {
  const t = useText();
  const { viewer } = useStore();
  // The answer keeps its file, since it stays on show until the next one comes.
  const found = useQuery(
    () => run.ask("bzip2Blocks", file.path).then((blocks) => blocks && { blocks, file, chunks, run }),
    [run, file.path],
  );
  if (!found?.blocks.length) return null;
  const { blocks } = found;
  const { maps } = found.run.summary;
  const idle = found.chunks.filter(({ map }) => maps[map]?.succeeded && maps[map].lines === 0);
  const facts: Fact[] = [[t("bzip2 blocks", "bzip2 块数"), figure(blocks.length), blockReasons(t)]];
  if (idle.length > 0)
    facts.push([
      t("Maps that read nothing", "没读到数据的 map"),
      figure(idle.length),
      idleReasons(t, idle, blocks),
    ]);

  return (
    <>
      {blocks.length <= MAX_DRAWN && <BlockBar {...found} />}
      <StageHead>
        <Facts facts={facts} />
      </StageHead>
      <SearchedList
        label={t("The file's bzip2 blocks", "文件的各个 bzip2 块")}
        layout="bzip2-list"
        textOf={(at) => ownersOf(blocks[at])}
        headings={[t("Block", "块"), t("Owned by", "归属"), t("Unpacked", "解压后"), t("Starts at", "起点")]}
        total={blocks.length}
        height={4}
        onActivate={(at) => viewer.open({ map: blocks[at]?.maps[0] ?? 0 })}
        row={(at) => {
          const { offset = 0, bit = 0, plainLength = 0 } = blocks[at] ?? {};
          return {
            content: (
              <>
                <span class="figure">{at}</span>
                <span>{ownersOf(blocks[at])}</span>
                <span class="figure">{size(plainLength)}</span>
                <span>{t(`byte ${offset}, bit ${bit}`, `字节 ${offset}，位 ${bit}`)}</span>
              </>
            ),
          };
        }}
      />
    </>
  );
}

function BlockBar({ file, chunks, blocks }: Bzip2Props & { blocks: Bzip2Block[] }) {
  const t = useText();
  const percentOf = (bytes: number) => `${(100 * bytes) / file.length}%`;
  return (
    <div class="byte-bar">
      <div class="chunks">
        {blocks.map((block, at) => {
          const length = (blocks[at + 1]?.offset ?? file.length) - block.offset;
          const label = `${t("bzip2 block", "bzip2 块")} ${at} → ${ownersOf(block)}`;
          return (
            <span
              key={at}
              data-shade={chunks.find(({ map }) => map === block.maps[0])?.shade}
              style={{ left: percentOf(block.offset), width: percentOf(length) }}
              title={label}
            >
              {length >= file.length * MIN_LABELLED_FRACTION && `bzip2 #${at}`}
            </span>
          );
        })}
      </div>
    </div>
  );
}
