import { useState } from "preact/hooks";
import { taskIn } from "../../exercise/exercise.ts";
import { useStore } from "../../state/store.ts";
import type { Language } from "../../text/translate.ts";
import { Select, TextInput } from "../../ui/inputs.tsx";
import { Markdown } from "../../ui/Markdown.tsx";
import { useText } from "../../ui/useText.ts";
import type { SectionProps } from "./section.ts";

export function TaskSection({ exercise: { task }, change }: SectionProps) {
  const t = useText();
  const reader = useStore().language.value;
  const [language, setLanguage] = useState(
    task[reader] ? reader : ((Object.keys(task)[0] as Language) ?? reader),
  );
  const { [language]: own, ...others } = task;
  const { title, text } = taskIn(language, { [language]: own });
  const write = (title: string, text: string) =>
    change({ task: title || text ? { ...others, [language]: `# ${title}\n\n${text}` } : others });
  return (
    <section>
      <h3>{t("1. The task", "1. 题目")}</h3>
      <div class="actions title-row">
        <TextInput label={t("Title", "标题")} value={title} onChange={(title) => write(title, text)} />
        <Select
          label={t("Written in", "题目语言")}
          value={language}
          choices={[
            ["en", "English"],
            ["zh", "中文"],
          ]}
          onChange={setLanguage}
        />
      </div>
      <div class="side-by-side">
        <textarea
          aria-label={t("Task", "题目要求")}
          placeholder={t(
            "Say what the input is, and what to write. You can use Markdown.",
            "说明输入是什么，要输出什么。可以使用 Markdown。",
          )}
          rows={7}
          value={text}
          onInput={({ currentTarget }) => write(title, currentTarget.value)}
        />
        {text.trim() && <Markdown text={text} />}
      </div>
      <p class="hint">
        {t(
          "One language is enough. With both, each student reads their own.",
          "写一种语言就够了。两种都写的话，学生会看到自己所用语言的版本。",
        )}
      </p>
    </section>
  );
}
