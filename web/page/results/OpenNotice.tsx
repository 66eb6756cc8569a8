import { useStore, useText } from "../state/store.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Sentence } from "../ui/text.tsx";

/** Says why a link, zip, URL or inline job did not open. */
export function OpenNotice() {
  const t = useText();
  const { opener, draft } = useStore();
  if (opener.error.value === undefined) return null;
  return (
    <div class="notice error" role="alert">
      <div>
        <h2>{t("That could not be opened", "无法打开")}</h2>
        <p>
          <Sentence text={opener.error.value(t)} />
        </p>
      </div>
      {draft.isOpen.value && (
        <IconButton
          icon="close"
          label={t("Dismiss", "关闭提示")}
          onClick={() => {
            opener.error.value = undefined;
          }}
        />
      )}
    </div>
  );
}
