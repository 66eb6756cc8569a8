import { useState } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import { Menu } from "../../ui/Menu.tsx";
import { useText } from "../../ui/useText.ts";
import { Dialog } from "../common/Dialog.tsx";

type DialogName = keyof typeof import("./dialogs.ts");

export function SharingMenu() {
  const t = useText();
  const { draft } = useStore();
  const [open, setOpen] = useState<DialogName>();
  const titles: Record<DialogName, string> = {
    ShareDialog: t("Share a link", "分享链接"),
    EmbedDialog: t("Embed in a page", "嵌入网页"),
    ExportDialog: t("Export for Hadoop", "导出 Hadoop 项目"),
    WorkDialog: t("Save / open", "保存 / 打开"),
  };
  return (
    <>
      <Menu
        label={t("Share", "分享")}
        disabled={!draft.isOpen.value}
        items={(Object.keys(titles) as DialogName[]).map((name) => [titles[name], () => setOpen(name)])}
      />
      {open && (
        <Dialog
          title={titles[open]}
          isWide={open === "ExportDialog"}
          load={() => import("./dialogs.ts")}
          onClose={() => setOpen(undefined)}
        >
          {({ [open]: Content }, close) => <Content close={close} />}
        </Dialog>
      )}
    </>
  );
}
