import { useEffect, useState } from "preact/hooks";
import { useStore } from "../state/store.ts";

/** Takes files dropped anywhere, since a near miss would make the browser leave the page. Returns whether some hover. */
export function useFileDrop(): boolean {
  const { draft } = useStore();
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    listen("dragover", () => setDragging(true));
    listen("dragleave", (event) => event.relatedTarget || setDragging(false));
    listen("drop", (event) => {
      setDragging(false);
      draft.openFiles([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, [draft]);
  return dragging;
}
