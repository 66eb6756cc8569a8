import { useState } from "preact/hooks";
import type { Preferences } from "../../state/preferences.ts";
import { useText } from "../../ui/useText.ts";
import { Dialog } from "../../views/common/Dialog.tsx";
import { LessonMenu } from "../../views/lessons/LessonMenu.tsx";
import { PracticeMenu } from "../../views/practice/PracticeMenu.tsx";
import { SharingMenu } from "../../views/sharing/SharingMenu.tsx";
import logo from "./logo.svg";
import { NewJobMenu } from "./NewJobMenu.tsx";

export function Header({ preferences }: { preferences: Preferences }) {
  const t = useText();
  const isChinese = preferences.language.value === "zh";
  const [isHelpOpen, setHelpOpen] = useState(false);
  return (
    <header class="header">
      <h1>
        <img src={logo} alt="" width={26} height={26} />
        <span>Shufflescope</span>
      </h1>
      <LessonMenu />
      <PracticeMenu />
      <NewJobMenu />
      <span class="spacer" />
      <SharingMenu />
      <button type="button" class="button" onClick={() => setHelpOpen(true)}>
        {t("Help", "帮助")}
      </button>
      <button
        type="button"
        class="button quiet"
        lang={isChinese ? "en" : "zh-Hans"}
        onClick={() => preferences.setLanguage(isChinese ? "en" : "zh")}
      >
        {isChinese ? "English" : "中文"}
      </button>
      {isHelpOpen && (
        <Dialog
          title={t("Help", "帮助")}
          isWide
          load={() => import("./Help.tsx")}
          onClose={() => setHelpOpen(false)}
        >
          {({ Help }) => <Help preferences={preferences} />}
        </Dialog>
      )}
    </header>
  );
}
