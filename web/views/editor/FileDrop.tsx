import type { RefObject } from "preact";
import { useStore } from "../../state/store.ts";
import { useText } from "../../ui/useText.ts";
import { useFileDrop } from "./useFileDrop.ts";

/** Takes files dropped anywhere over an element, since a near miss would make the browser leave the page. */
export function FileDrop({ over }: { over: RefObject<HTMLElement | null> }) {
  const t = useText();
  const { opener, isEmbedded } = useStore();
  const dragging = useFileDrop(
    () => over.current,
    (files) => opener[isEmbedded ? "openFiles" : "dropFiles"](files),
  );
  // The dialog for spill files takes whatever is dropped while it is open.
  return dragging && !opener.spillFiles.value ? (
    <div class="drop-zone">
      {t(
        "Drop input files, Java, Python, a folder or a zip",
        "松开即可打开输入文件、Java、Python、文件夹或 zip",
      )}
    </div>
  ) : null;
}
