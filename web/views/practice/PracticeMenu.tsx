import type { FunctionComponent } from "preact";
import { openDialog } from "../../state/practice.ts";
import { useStore } from "../../state/store.ts";
import { Menu } from "../../ui/Menu.tsx";
import { useText } from "../../ui/useText.ts";
import { Dialog } from "../common/Dialog.tsx";

type DialogName = NonNullable<typeof openDialog.value>;

const CONTENTS: Record<DialogName, () => Promise<{ Content: FunctionComponent<{ close: () => void }> }>> = {
  course: async () => ({ Content: (await import("../exercise/Course.tsx")).Course }),
  predict: async () => ({ Content: (await import("../predict/PredictDialog.tsx")).PredictDialog }),
  make: async () => ({ Content: (await import("../teacher/MakeExercise.tsx")).MakeExercise }),
  mark: async () => ({ Content: (await import("../teacher/MarkClass.tsx")).MarkClass }),
};

export function PracticeMenu() {
  const t = useText();
  const { draft } = useStore();
  const titles: Record<DialogName, string> = {
    course: t("Exercises", "练习题"),
    predict: t("Predict, then look", "先预测，再查看"),
    make: t("Make an exercise", "出一道题"),
    mark: t("Mark a class", "批改全班"),
  };
  const open = openDialog.value;
  const show = (name?: DialogName) => () => {
    openDialog.value = name;
  };
  return (
    <>
      <Menu
        label={t("Practice", "练习")}
        disabled={!draft.isOpen.value}
        items={(Object.keys(titles) as DialogName[]).map((name) => [titles[name], show(name)])}
      />
      {open && (
        <Dialog
          key={open}
          title={titles[open]}
          isWide={open === "make" || open === "mark"}
          load={CONTENTS[open]}
          onClose={show()}
        >
          {({ Content }, close) => <Content close={close} />}
        </Dialog>
      )}
    </>
  );
}
