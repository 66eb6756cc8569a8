import type { Library } from "../state/library.ts";
import { useStore, useText } from "../state/store.ts";
import { downloadWorkspace } from "./share.ts";

/** The way back to work that was put aside, and a warning if work cannot be saved. */
export function SavedWorkNotice({ library }: { library: Library }) {
  const t = useText();
  const store = useStore();
  const { draft } = store;
  const trouble = library.trouble.value;
  return (
    <>
      {trouble && draft.edited.value && (
        <p class="saved-work trouble" role="alert">
          {trouble === "full"
            ? t(
                "This browser's storage is full, so your latest changes are not saved.",
                "浏览器的存储空间已满，最新的修改没有保存。",
              )
            : t("This browser will not let the page save your work.", "浏览器不允许本页保存你的内容。")}
          <button type="button" class="button" onClick={() => downloadWorkspace(store)}>
            {t("Save as a zip", "保存为 zip")}
          </button>
        </p>
      )}
      <WayBack />
    </>
  );
}

export function WayBack() {
  const t = useText();
  const { draft, opener } = useStore();
  const [earlier] = draft.putAside.value;
  if (!earlier) return null;
  return (
    <p class="saved-work" role="status">
      {t("Your earlier work is kept.", "你之前的内容还在。")}
      <button type="button" class="button" onClick={() => opener.resume(earlier)}>
        {t("Bring it back", "恢复")}
      </button>
    </p>
  );
}
