import { LessonMenu } from "./lessons/LessonMenu.tsx";
import logo from "./logo.svg";
import { useStore, useText } from "./state/store.ts";
import { IconButton } from "./ui/Icon.tsx";

export function Header() {
  const t = useText();
  const { preferences } = useStore();
  const isDark = preferences.theme.value === "dark";
  const isChinese = preferences.language.value === "zh";
  return (
    <header class="header">
      <h1>
        <img src={logo} alt="" width={26} height={26} />
        Shufflescope
      </h1>
      <p class="tagline">{t("Hadoop MapReduce with the lid off", "掀开盖子看 Hadoop MapReduce")}</p>
      <LessonMenu />
      <a class="button to-editor" href="#editor">
        {t("Edit the job", "编辑作业")}
      </a>
      <button
        type="button"
        class="button"
        lang={isChinese ? "en" : "zh-Hans"}
        onClick={() => preferences.setLanguage(isChinese ? "en" : "zh")}
      >
        {isChinese ? "English" : "中文"}
      </button>
      <IconButton
        icon={isDark ? "sun" : "moon"}
        label={isDark ? t("Light theme", "浅色主题") : t("Dark theme", "深色主题")}
        onClick={() => preferences.setTheme(isDark ? "light" : "dark")}
      />
    </header>
  );
}
