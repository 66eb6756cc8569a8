import { useLayoutEffect, useState } from "preact/hooks";
import { useText } from "../../ui/useText.ts";

export const MAX_SEED_LENGTH = 60;

/** A seed runs the job again, so it applies only once it has been typed in full. */
export function SeedForm({ seed, onChange }: { seed: string; onChange: (seed: string) => void }) {
  const t = useText();
  const [typed, setTyped] = useState(seed);
  useLayoutEffect(() => setTyped(seed), [seed]);
  return (
    <form
      class="actions"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(typed.trim());
      }}
    >
      <label class="predict-seed">
        {t("Seed: your name or student number", "种子：你的姓名或学号")}
        <input
          type="text"
          value={typed}
          maxLength={MAX_SEED_LENGTH}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {t("Get my own input", "生成我的输入")}
      </button>
    </form>
  );
}
