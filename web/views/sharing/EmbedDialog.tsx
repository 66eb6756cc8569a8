import { useState } from "preact/hooks";
import { CONTROLS, PANES } from "../../formats/attributes.ts";
import { writeInline } from "../../formats/inline.ts";
import { writeRunnerChoice } from "../../formats/runnerChoice.ts";
import { tabOfJob } from "../../formats/workspace.ts";
import { useStore } from "../../state/store.ts";
import { differsFromLesson, hasLessonCluster, tabOf, type Work, workspaceOfWork } from "../../state/work.ts";
import { Check } from "../../ui/inputs.tsx";
import { useQuery } from "../../ui/useQuery.ts";
import { useText } from "../../ui/useText.ts";
import { CopyBox } from "./CopyBox.tsx";
import { NotForStudents } from "./NotForStudents.tsx";
import { pinnedWork, placeOf, shareText, smallWorkspace } from "./share.ts";
import { type Attributes, elementSnippet, frameSnippet } from "./snippets.ts";
import { TooLargeForLink } from "./ZipButton.tsx";

export function EmbedDialog() {
  const t = useText();
  const store = useStore();
  const { draft, language, viewer } = store;
  const [panes, setPanes] = useState<readonly string[]>(PANES);
  const [controls, setControls] = useState<readonly string[]>(CONTROLS);
  const link = useQuery(
    async () => ({
      text: await shareText(store),
      workspace: await smallWorkspace(workspaceOfWork(draft.work.value)),
    }),
    [],
  );
  if (!link) return null;
  if (link.text === undefined) {
    return (
      <>
        <TooLargeForLink />
        <p>
          {t(
            "To embed it, put the zip on your site and name it in the element: ",
            "要嵌入它，请把 zip 放到你的网站上，并在元素中指定：",
          )}
          <code>{'<shuffle-scope src="job.zip">'}</code>
        </p>
      </>
    );
  }

  const looks: Attributes = {
    ...(panes.length < PANES.length && { panes: panes.join(" ") }),
    ...(controls.length < CONTROLS.length && { controls: controls.join(" ") }),
    stage: viewer.view.value.stage,
    lang: language.value,
  };
  const work = draft.work.value;
  // Only a link can say which job of a chain is shown, what is pinned, or what is to be predicted.
  const needsLink =
    placeOf(store).jobShown !== undefined || pinnedWork(store) !== undefined || viewer.isPredicting.value;
  const named = (!needsLink && lessonAttributes(work)) || { share: link.text };
  // A lesson's text cannot be written inline, and nor can an exercise.
  const inline =
    work.lesson || work.exercise || needsLink ? undefined : link.workspace && writeInline(link.workspace);
  return (
    <>
      <p>
        {t(
          "Paste one of these into your page. Readers can edit the job, and it runs in their browser.",
          "把下面任意一段代码粘贴到你的网页里。读者可以修改作业，作业在他们自己的浏览器中运行。",
        )}
      </p>
      <NotForStudents />
      <Choices legend={t("Panes", "显示的面板")} all={PANES} chosen={panes} onChange={setPanes} />
      <Choices legend={t("Controls", "显示的控件")} all={CONTROLS} chosen={controls} onChange={setControls} />
      <CopyBox
        label={t("With a script tag", "使用 script 标签")}
        rows={5}
        text={elementSnippet(inline ? looks : { ...named, ...looks }, inline)}
      />
      <CopyBox
        label={t("With an iframe, for sites that forbid scripts", "使用 iframe（适用于禁止脚本的网站）")}
        rows={3}
        text={frameSnippet({ ...looks, ...named })}
      />
    </>
  );
}

/** `undefined` unless the work is a lesson, with at most another runner. */
function lessonAttributes(work: Work): Attributes | undefined {
  if (!work.lesson) return undefined;
  const { name, job } = work.lesson;
  if (tabOf(work) !== tabOfJob(job) || differsFromLesson({ ...work, cluster: job.cluster ?? undefined }))
    return undefined;
  if (hasLessonCluster(work)) return { lesson: name };
  const cluster = writeRunnerChoice(job.cluster, work.cluster);
  return cluster === undefined ? undefined : { lesson: name, cluster };
}

interface ChoicesProps {
  legend: string;
  all: readonly string[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

/** By the names that the attributes take. */
function Choices({ legend, all, chosen, onChange }: ChoicesProps) {
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {all.map((name) => (
        <Check
          key={name}
          label={name}
          value={chosen.includes(name)}
          onChange={(isOn) =>
            onChange(all.filter((other) => (other === name ? isOn : chosen.includes(other))))
          }
        />
      ))}
    </fieldset>
  );
}
