import { useEffect, useRef } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/useText.ts";

/** Narrows every list to the rows that hold its text, and can trace that text as a key. */
export function SearchBox() {
  const t = useText();
  const { viewer, isEmbedded } = useStore();
  const box = useRef<HTMLInputElement>(null);
  const query = viewer.query.value;

  // The browser's own search sees only the rows that are drawn. A second Ctrl+F still opens it.
  useEffect(() => {
    const takeSearch = (event: KeyboardEvent) => {
      const isFind = (event.ctrlKey || event.metaKey) && event.key === "f" && !event.defaultPrevented;
      if (!isFind || !box.current || box.current === event.target) return;
      box.current.focus();
      // It cannot take the focus from behind a dialog, or while it is folded away.
      if (document.activeElement !== box.current) return;
      event.preventDefault();
      box.current.select();
    };
    if (!isEmbedded) addEventListener("keydown", takeSearch);
    return () => removeEventListener("keydown", takeSearch);
  }, []);

  return (
    <div class="search" data-filled={query !== ""}>
      <Icon name="search" />
      <input
        ref={box}
        type="search"
        aria-label={t("Find a key or any text", "查找键或任意文本")}
        placeholder={t("Find a key", "查找键")}
        spellcheck={false}
        autocapitalize="off"
        value={query}
        onInput={(event) => {
          viewer.query.value = event.currentTarget.value;
          viewer.missingKey.value = undefined;
        }}
        onKeyDown={({ key, isComposing }) =>
          key === "Enter" && !isComposing && query && viewer.traceKey(query)
        }
      />
      {query && (
        <button type="button" class="button" onClick={() => viewer.traceKey(query)}>
          {t("Trace this key", "追踪这个键")}
        </button>
      )}
    </div>
  );
}
