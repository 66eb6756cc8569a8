import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../state/store.ts";

/**
 * Returns whether files are being dragged over the target. Those of a folder are named by their paths. A target
 * inside another takes the drop alone.
 */
export function useFileDrop(
  target: () => Element | null | undefined,
  onDrop: (files: File[]) => void,
): boolean {
  const { opener } = useStore();
  const [dragging, setDragging] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useLayoutEffect(() => {
    const element = target() as HTMLElement | null | undefined;
    const listening = new AbortController();
    const listen = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        if (event.defaultPrevented) return setDragging(false);
        event.preventDefault();
        handle(event);
      };
      element?.addEventListener(type, listener, { signal: listening.signal });
    };
    listen("dragover", () => setDragging(true));
    listen(
      "dragleave",
      (event) => element?.contains(event.relatedTarget as Node | null) || setDragging(false),
    );
    listen("drop", (event) => {
      setDragging(false);
      // These are available only during the event.
      const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
      if (!entries.some((entry) => entry.isDirectory))
        return latest.current([...(event.dataTransfer?.files ?? [])]);
      import("./dropped.ts")
        .then(({ filesIn }) => filesIn(entries))
        .then(latest.current, (error) => opener.report(error));
    });
    return () => listening.abort();
  }, [opener]);
  return dragging;
}
