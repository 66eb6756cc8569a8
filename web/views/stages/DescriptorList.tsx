import { useStore } from "../../state/store.ts";
import { moveFocus } from "../../ui/keys.ts";
import { PartitionTag } from "../../ui/Partition.tsx";
import { InlinePair, widthOfFields } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { RingState } from "../../wasm/engine.js";

/** The descriptors as they lie in memory. Rows keep their identity, so that the sort is seen to move them. */
export function DescriptorList({ state }: { state: RingState }) {
  const t = useText();
  const { viewer } = useStore();
  if (state.records.length < state.count) {
    return (
      <p class="empty">
        {t(
          "There are too many records to draw one by one. The Map view lists them, and a smaller buffer holds fewer.",
          "记录太多，无法逐条画出。可以在 Map 视图中查看，或把缓冲区调小。",
        )}
      </p>
    );
  }
  const widths = state.records.map(({ pair }) => widthOfFields(pair, "key") + widthOfFields(pair, "value"));
  return (
    <div class="descriptors" style={{ "--pair-width": `${Math.max(80, ...widths) + 12}px` }}>
      <div class="row headings" aria-hidden="true">
        <span>#</span>
        <span>{t("Partition", "分区")}</span>
        <span>{t("Key at", "键起点")}</span>
        <span>{t("Value at", "值起点")}</span>
        <span>{t("Length", "值长度")}</span>
        <span>{t("Points to", "指向的数据")}</span>
      </div>
      <div
        class="descriptor-rows"
        role="toolbar"
        aria-orientation="vertical"
        aria-label={t("Descriptors", "元数据")}
        onKeyDown={moveFocus}
      >
        <div style={{ "--rows": state.records.length }}>
          {state.records.map((record, at) => (
            <button
              key={record.step}
              type="button"
              class="row"
              style={{ "--rank": record.rank }}
              tabIndex={record.rank === 0 ? 0 : -1}
              data-rank={record.rank}
              data-lit={record.lit}
              data-written={record.written}
              onClick={() => viewer.follow(record.step)}
            >
              <span class="figure">{at + 1}</span>
              <span>
                <PartitionTag partition={record.partition} />
              </span>
              <span class="figure">{record.keyStart}</span>
              <span class="figure">{record.valueStart}</span>
              <span class="figure">{record.valueLength}</span>
              <InlinePair pair={record.pair} />
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
