import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore, useText } from "../state/store.ts";
import { IconButton } from "../ui/Icon.tsx";
import { useQuery } from "../ui/useQuery.ts";

type DialogName = keyof typeof import("./dialogs.ts");

/** The dialogs themselves load when one is first opened. */
export function SharingButtons() {
  const t = useText();
  const { draft, opener } = useStore();
  const [open, setOpen] = useState<DialogName>();
  const dialog = useRef<HTMLDialogElement>(null);
  const titles: Record<DialogName, string> = {
    ShareDialog: t("Share", "分享"),
    EmbedDialog: t("Embed", "嵌入"),
    WorkDialog: t("Save / open", "保存 / 打开"),
  };
  const dialogs = useQuery(() => {
    if (!open) return undefined;
    return import("./dialogs.ts").catch((error) => {
      setOpen(undefined);
      opener.error.value = error;
      return undefined;
    });
  }, [open]);
  const Content = open && dialogs?.[open];
  useLayoutEffect(() => dialog.current?.showModal(), [Content]);

  return (
    <>
      {(Object.keys(titles) as DialogName[]).map((name) => (
        <button
          key={name}
          type="button"
          class="button"
          disabled={!draft.isOpen.value}
          onClick={() => setOpen(name)}
        >
          {titles[name]}
        </button>
      ))}
      {open && Content && (
        <dialog ref={dialog} class="dialog" aria-label={titles[open]} onClose={() => setOpen(undefined)}>
          <div class="section-head">
            <h2>{titles[open]}</h2>
            <IconButton icon="close" label={t("Close", "关闭")} onClick={() => dialog.current?.close()} />
          </div>
          <Content close={() => dialog.current?.close()} />
        </dialog>
      )}
    </>
  );
}
