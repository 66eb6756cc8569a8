import { useState } from "preact/hooks";
import { useText } from "../../ui/useText.ts";
import { Dialog } from "../common/Dialog.tsx";

/** Opens "Sizes on paper" for the run that is on show. The rest of this folder loads only then. */
export function PaperButton() {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("Sizes on paper…", "纸上估算…")}
      </button>
      {isOpen && (
        <Dialog
          title={t("Sizes on paper", "纸上估算")}
          isWide
          load={() => import("./SizesOnPaper.tsx")}
          onClose={() => setOpen(false)}
        >
          {({ SizesOnPaper }) => <SizesOnPaper />}
        </Dialog>
      )}
    </div>
  );
}
