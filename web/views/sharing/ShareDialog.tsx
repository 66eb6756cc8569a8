import { useStore } from "../../state/store.ts";
import { holdsOwnJava } from "../../state/tabs.ts";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import { CopyBox } from "./CopyBox.tsx";
import { NotForStudents } from "./NotForStudents.tsx";
import { shareText } from "./share.ts";
import { TooLargeForLink } from "./ZipButton.tsx";

export function ShareDialog() {
  const t = useText();
  const store = useStore();
  const link = useQuery(async () => ({ text: await shareText(store) }), []);
  if (!link) return null;
  if (link.text === undefined) return <TooLargeForLink />;
  return (
    <>
      <p>
        {t(
          "The link holds the job, its input, and the view, step and record that are open. " +
            "Nothing is uploaded, so anyone who has the link has the input.",
          "链接里包含作业、输入，以及当前打开的视图、步骤和追踪的记录。没有任何内容被上传；拿到链接的人就能看到输入。",
        )}
      </p>
      <NotForStudents />
      {holdsOwnJava(store.draft.work.value) && (
        <p class="hint">
          {t(
            "Your Java is not in this link. To share it, open the Java tab first.",
            "链接里不含你的 Java 代码。要分享它，请先切换到 Java。",
          )}
        </p>
      )}
      <CopyBox
        label={t("Link", "链接")}
        rows={4}
        text={`${location.origin}${location.pathname}#share=${link.text}`}
      />
    </>
  );
}
