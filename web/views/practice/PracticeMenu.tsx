import { useState } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import { Menu } from "../../ui/Menu.tsx";
import { useText } from "../../ui/useText.ts";
import { Dialog } from "../common/Dialog.tsx";

export function PracticeMenu() {
  const t = useText();
  const { draft } = useStore();
  const [isOpen, setOpen] = useState(false);
  const title = t("Predict, then look", "先预测，再查看");
  return (
    <>
      <Menu
        label={t("Practice", "练习")}
        disabled={!draft.isOpen.value}
        items={[[title, () => setOpen(true)]]}
      />
      {isOpen && (
        <Dialog
          title={title}
          load={() => import("../predict/PredictDialog.tsx")}
          onClose={() => setOpen(false)}
        >
          {({ PredictDialog }, close) => <PredictDialog close={close} />}
        </Dialog>
      )}
    </>
  );
}
