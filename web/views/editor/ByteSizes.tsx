// The sizes of splits and of the ring buffer.

import { BUFFER_SIZE, LOCAL_BLOCK_SIZE, SPLIT_SIZE } from "../../formats/properties.ts";
import { totalBytes } from "../../state/inputFile.ts";
import { useShown, useStore } from "../../state/store.ts";
import { size } from "../../text/units.ts";
import { useText } from "../../ui/useText.ts";
import { Size, useSettings } from "./Sizes.tsx";
import { useProperty } from "./useProperty.ts";

/** The slider's stops. The last, `""`, leaves the property to Hadoop's default. */
function stops(from: number, to: number, grain: number): string[] {
  const count = 40;
  const at = (stop: number) => grain * Math.round((from * (to / from) ** (stop / count)) / grain);
  return [...new Set(Array.from({ length: count + 1 }, (_, stop) => String(at(stop)))), ""];
}

// The low ends keep a slip of the slider from making thousands of splits or spills.
export const splitStops = (bytes: number) => stops(Math.max(8, bytes / 256), Math.max(64, bytes), 1);
const bufferStops = (bytes: number) => stops(Math.max(192, bytes / 256), Math.max(4096, 8 * bytes), 16);

export function ByteSizes() {
  const t = useText();
  const { draft, runner } = useStore();
  const settings = useSettings();
  const bytes = totalBytes(draft.files.value);
  const isCombined = runner.run.value?.summary.outline.input === "combine-text";
  const splitSize = useProperty(SPLIT_SIZE);
  const bufferSize = useProperty(BUFFER_SIZE);
  const isShown = useShown("controls");
  return (
    <div class="sizes">
      <Size
        control="split-size"
        label={t("Split size", "切片大小")}
        name={SPLIT_SIZE}
        stops={splitStops(bytes)}
        isBytes
        unset={isCombined ? "∞" : settings && size(settings.splits.splitSize)}
        used={settings?.splits.splitSize}
      />
      <BufferSize />
      {(splitSize.value || bufferSize.value) && isShown("split-size") && isShown("buffer-size") && (
        <button
          type="button"
          class="button quiet"
          onClick={() => {
            splitSize.onChange("");
            bufferSize.onChange("");
          }}
        >
          {t("Use Hadoop's own sizes", "改用 Hadoop 的默认大小")}
        </button>
      )}
    </div>
  );
}

/** The old API, which Streaming uses, ignores the largest split size. No split is larger than a block, though. */
export function StreamingSizes() {
  const t = useText();
  const settings = useSettings();
  const bytes = totalBytes(useStore().draft.files.value);
  return (
    <div class="sizes">
      <Size
        control="split-size"
        label={t("Block size", "块大小")}
        name={LOCAL_BLOCK_SIZE}
        stops={splitStops(bytes)}
        isBytes
        unset={settings && size(settings.splits.blockSize)}
        used={settings?.splits.blockSize}
      />
      <BufferSize />
    </div>
  );
}

function BufferSize() {
  const t = useText();
  const settings = useSettings();
  const bytes = totalBytes(useStore().draft.files.value);
  return (
    <Size
      control="buffer-size"
      label={t("Buffer size", "缓冲区大小")}
      name={BUFFER_SIZE}
      stops={bufferStops(bytes)}
      used={settings?.ring.capacity}
      isBytes
      unset={settings && size(settings.ring.capacity)}
    />
  );
}
