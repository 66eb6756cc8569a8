import type { Run } from "../../engine/client.ts";
import { HDFS_BLOCK_SIZE } from "../../formats/properties.ts";
import { useShown, useStore } from "../../state/store.ts";
import { size, sum } from "../../text/units.ts";
import { useText } from "../../ui/useText.ts";
import type { History } from "../../wasm/engine.js";

/** So many blocks give every node of the usual cluster something to do. */
const MOST_BLOCKS = 6;
const FEWEST_BLOCKS = 3;
/** With shorter blocks, some maps would find no line to read. */
const LINES_PER_BLOCK = 2;

/** With real blocks of 128 MiB, a few lines of input are one block and one map. */
export function SmallerBlocks({ run, history: { files, splitHosts } }: { run: Run; history: History }) {
  const t = useText();
  const { draft } = useStore();
  const canSet = useShown("controls")("cluster") && !draft.python.value?.isMrjob;
  const lines = sum(run.summary.maps, (map) => map.lines);
  const wanted = Math.min(MOST_BLOCKS, Math.floor(lines / LINES_PER_BLOCK));
  const isTooFew = splitHosts.length < FEWEST_BLOCKS && files.every(({ blocks }) => blocks.length <= 1);
  if (!canSet || !isTooFew || wanted < FEWEST_BLOCKS) return null;
  const bytes = Math.ceil(sum(files, ({ length }) => length) / wanted);
  return (
    <button type="button" class="button" onClick={() => draft.setProperty(HDFS_BLOCK_SIZE, String(bytes))}>
      {t(`For more maps, use blocks of ${size(bytes)}`, `想要更多 map：把块改为 ${size(bytes)}`)}
    </button>
  );
}
