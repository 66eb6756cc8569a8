import { Editor } from "./editor/Editor.tsx";
import { useFileDrop } from "./editor/useFileDrop.ts";
import { Header } from "./Header.tsx";
import { Results } from "./results/Results.tsx";
import { useText } from "./state/store.ts";

export function App() {
  const t = useText();
  const dragging = useFileDrop();
  return (
    <div class="app">
      <a class="skip-link" href="#results">
        {t("Skip to the results", "跳到运行结果")}
      </a>
      <Header />
      <Editor />
      <Results />
      {dragging && (
        <div class="drop-zone">{t("Drop files to use them as input", "松开即可作为输入文件")}</div>
      )}
    </div>
  );
}
