// What the questions are about: the input and the job. The page and the printed sheet share these.

import type { Reasons } from "../../reasons/reasons.ts";
import { count } from "../../text/units.ts";
import { Sentence, Visible } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { pairEntry } from "./entry.ts";
import type { FileRow } from "./facts.ts";
import { jobLines } from "./jobLines.ts";
import type { Quiz } from "./quiz.ts";

export function Input({ quiz: { facts, work } }: { quiz: Quiz }) {
  const t = useText();
  const isRead = (name: string) => facts.inputs.some(({ path }) => `/${path}`.endsWith(`/${name}`));
  // Code may open other files by itself. A later job of a chain reads what an earlier one wrote.
  const others =
    (work.program ?? work.python)
      ? work.files.filter(({ name, text, locked }) => text && !locked && !isRead(name))
      : [];
  return (
    <div class="predict-files">
      {facts.inputs.map(({ path, length, rows }) => (
        <InputFile key={path} name={`${path} · ${count(t, length, "byte")}`} rows={rows} />
      ))}
      {others.map(({ name, text }) => (
        <figure key={name}>
          <figcaption>
            {t(`${name} (not split for this job)`, `${name}（不是这个作业的切片输入）`)}
          </figcaption>
          <pre>{text}</pre>
        </figure>
      ))}
    </div>
  );
}

function InputFile({ name, rows }: { name: string; rows: FileRow[] }) {
  const t = useText();
  return (
    <table>
      <caption>{name}</caption>
      <thead>
        <tr>
          <th class="figure">{t("Offset", "偏移量")}</th>
          <th>{t("Content", "内容")}</th>
        </tr>
      </thead>
      <tbody class="data">
        {rows.map(({ offset, content }, at) => (
          <tr key={at}>
            <td class="figure muted">{offset}</td>
            <td>
              <Visible text={typeof content === "string" ? content : pairEntry(content, 0).text} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Job({ quiz }: { quiz: Quiz }) {
  const t = useText();
  return (
    <dl class="predict-job">
      {jobLines(t, quiz).map(([name, text]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Sentence text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Java's imports are left out, since they would fill half a page. */
export function Code({ quiz: { work } }: { quiz: Quiz }) {
  const sources = work.python?.scripts ?? work.program?.sources ?? [];
  return sources.map(({ name, text }) => (
    <figure key={name} class="predict-code">
      <figcaption>{name}</figcaption>
      <pre>{(work.python ? text : text.replace(/^import .*;[ \t]*\n+/gm, "")).trimEnd()}</pre>
    </figure>
  ));
}

export function Paragraphs({ reasons }: { reasons: Reasons }) {
  return reasons.map(
    (reason, at) =>
      reason && (
        <p key={at}>
          <Sentence text={reason} />
        </p>
      ),
  );
}
