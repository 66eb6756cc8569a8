import { glossary } from "virtual:glossary";
import { useState } from "preact/hooks";
import type { Preferences } from "../../state/preferences.ts";
import type { Translate } from "../../text/translate.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Prose } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";

function guideOf(t: Translate): [title: string, tips: string[]][] {
  return [
    [
      t("Understand a job", "看懂一个作业"),
      [
        t(
          "The job runs again as you type. Overview shows its lines, pairs, groups and answer, and each tab after it shows one stage.",
          "每次修改后作业都会重新运行。“总览”显示输入行、键值对、分组和结果，后面的每个标签页各显示一个阶段。",
        ),
        t(
          "Click any word to follow it from the input to the output.",
          "点击任意单词，可以从输入一路追踪到输出。",
        ),
        t(
          "Play shows the run step by step. Space pauses, ← and → step, and Page Down skips to the next phase.",
          "“播放”会逐步演示整个过程。空格键暂停，← 和 → 单步，Page Down 跳到下一阶段。",
        ),
        t(
          "Drag the edge between the panes to resize them, or fold one away.",
          "拖动两个面板之间的分隔线可以调整大小，也可以把面板收起来。",
        ),
      ],
    ],
    [
      t("Write one", "写一个作业"),
      [
        t(
          "Choose ready-made picks from the menus, or start a Java or Python job with New. You can also paste a whole blog post.",
          "可以从菜单里选择预设组件，也可以用“新建”开始一个 Java 或 Python 作业，还可以直接粘贴整篇博客。",
        ),
        t(
          "In the code, Ctrl+Space completes a name and Ctrl+F searches. Esc and then Tab leaves the editor.",
          "在代码里，Ctrl+空格 或 Alt+/ 补全名称，Ctrl+F 查找。先按 Esc 再按 Tab 可以离开编辑器。",
        ),
        t(
          "Your work is saved in this browser. Share has links, zips and earlier work.",
          "你的内容保存在这个浏览器里。“分享”菜单里有链接、zip 和以前的内容。",
        ),
      ],
    ],
    [
      t("Practise, or teach", "练习和教学"),
      [
        t(
          "Practice has exercises that check your answer, and can hide a stage until you have predicted it.",
          "“练习”菜单里有能自动检查答案的练习题，还可以先隐藏某个阶段，等你预测之后再显示。",
        ),
        t(
          "A teacher can turn any job into an exercise there, and mark a whole class's answers.",
          "老师可以在那里把任何作业变成练习题，并批改全班的答案。",
        ),
      ],
    ],
    [
      t("Find the bug", "找出错误"),
      [
        t(
          "Type in the search box (Ctrl+F) to narrow every list. Enter traces that key, however large the job is.",
          "在查找框（Ctrl+F）里输入内容，可以筛选所有列表。按回车会追踪这个键，作业再大也可以。",
        ),
        t(
          "In Java, click a record, and then go to the line that wrote it or step through its call, forwards and back.",
          "在 Java 中，点击一条记录，就可以跳到写出它的那行代码，或者前后单步执行这次调用。",
        ),
        t(
          "Click a line's number to set a breakpoint, and press Debug.",
          "点击行号可以设置断点，然后按“调试”。",
        ),
      ],
    ],
  ];
}

export function Help({ preferences }: { preferences: Preferences }) {
  const t = useText();
  const isDark = preferences.theme.value === "dark";
  return (
    <>
      <div class="help-guide">
        {guideOf(t).map(([title, tips]) => (
          <section key={title}>
            <h3>{title}</h3>
            <ul>
              {tips.map((tip) => (
                <li key={tip}>{tip}</li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <button type="button" class="button" onClick={() => preferences.setTheme(isDark ? "light" : "dark")}>
        <Icon name={isDark ? "sun" : "moon"} />
        {isDark ? t("Light theme", "浅色主题") : t("Dark theme", "深色主题")}
      </button>
      <Glossary />
      <p class="small muted">
        {t(
          "Everything runs in this tab, and your files never leave it. " +
            "Shufflescope is not affiliated with the Apache Software Foundation.",
          "一切都在这个标签页里运行，你的文件不会被上传。Shufflescope 与 Apache 软件基金会没有关联。",
        )}
      </p>
    </>
  );
}

function Glossary() {
  const t = useText();
  const [query, setQuery] = useState("");
  const terms = glossary.filter((term) =>
    Object.values(term).join(" ").toLowerCase().includes(query.toLowerCase()),
  );
  return (
    <section class="glossary" aria-label={t("Glossary", "术语表")}>
      <div class="section-head">
        <h3>{t("Glossary", "术语表")}</h3>
        <input
          type="search"
          aria-label={t("Find a term", "查找术语")}
          placeholder={t("Find a term", "查找术语")}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </div>
      <dl>
        {terms.map(({ english, chinese, inHadoop, meaning, chineseMeaning }) => (
          <div key={english}>
            <dt>
              {t(english, chinese)}{" "}
              {english.toLowerCase() !== chinese.toLowerCase() && (
                <span class="muted">{t(chinese, english)}</span>
              )}
            </dt>
            <dd>
              <Prose text={t(meaning, chineseMeaning)} />
            </dd>
            <dd class="small muted">
              <Prose text={inHadoop} />
            </dd>
          </div>
        ))}
      </dl>
      {terms.length === 0 && <p class="empty">{t("No term matches.", "没有匹配的术语。")}</p>}
    </section>
  );
}
