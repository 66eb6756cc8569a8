import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";

const GAP = 8;

/** A ref, and a function that scrolls its element into view once it has been drawn. */
export function useReveal<E extends HTMLElement>() {
  const ref = useRef<E>(null);
  const [requests, setRequests] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (requests === 0 || !element) return;
    // The player's bar covers the foot of the view, and its height varies.
    const dock = (element.getRootNode() as ParentNode).querySelector(".dock");
    element.style.scrollMarginBottom = `${(dock?.clientHeight ?? 0) + GAP}px`;
    element.scrollIntoView({ block: "nearest" });
  }, [requests]);
  return [ref, useCallback(() => setRequests((count) => count + 1), [])] as const;
}
