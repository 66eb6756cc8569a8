import { useStore } from "../../state/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/useText.ts";
import { NotForStudents } from "./NotForStudents.tsx";
import { downloadWorkspace } from "./share.ts";

export function ZipButton() {
  const t = useText();
  const store = useStore();
  return (
    <button type="button" class="button" onClick={() => downloadWorkspace(store)}>
      <Icon name="download" />
      {t("Save as a zip", "保存为 zip")}
    </button>
  );
}

export function TooLargeForLink() {
  const t = useText();
  return (
    <div class="notice warning" role="alert">
      <p>
        {t(
          "This input is too large for a link. Save the work as a zip, and pass that on.",
          "输入太大，放不进链接。请把它保存为 zip 再发送。",
        )}
      </p>
      <ZipButton />
      <NotForStudents isZip />
    </div>
  );
}
