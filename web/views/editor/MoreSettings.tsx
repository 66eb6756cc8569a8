import type { ComponentChildren } from "preact";
import { useStore } from "../../state/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/useText.ts";

/** Folds away the sections that a first job does not need. In an embed, its author has chosen them. */
export function MoreSettings({ children }: { children: ComponentChildren }) {
  const t = useText();
  const { viewer, isEmbedded } = useStore();
  const isOpen = viewer.showsAllSettings.value;
  if (isEmbedded) return children;
  return (
    <>
      <button
        type="button"
        class="more-settings"
        aria-expanded={isOpen}
        onClick={() => {
          viewer.showsAllSettings.value = !isOpen;
        }}
      >
        <Icon name={isOpen ? "down" : "right"} />
        {t("More settings", "更多设置")}
      </button>
      {isOpen && children}
    </>
  );
}
