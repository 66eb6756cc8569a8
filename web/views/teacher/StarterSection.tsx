import { answersIn, filesOfAnswer } from "../../exercise/answer.ts";
import { blankStarter } from "../../exercise/blankStarters.ts";
import { TABS } from "../../exercise/exercise.ts";
import { languageName } from "../../exercise/names.ts";
import { AS_WRITTEN, jobFor } from "../../exercise/trials.ts";
import { type Folder, JOB_FILE, sameBytes, type Tab } from "../../formats/workspace.ts";
import { useStore } from "../../state/store.ts";
import { tabOf } from "../../state/work.ts";
import { answerOfWork } from "../../state/workAnswer.ts";
import { SLOTS, slotName } from "../../text/names.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Check } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";
import type { JobFile } from "../../wasm/engine.js";
import { FileText } from "./FileText.tsx";
import type { SectionProps } from "./section.ts";

export function StarterSection({ exercise, change }: SectionProps) {
  const t = useText();
  const work = useStore().draft.work.value;
  const { starters, rules } = exercise;
  const solution = answerOfWork(work);

  const set = (tab: Tab, files: Folder | undefined, dropsText = false) =>
    change({ starters: { ...starters, [tab]: files } }, dropsText);
  const isEdited = (tab: Tab) => {
    const blank = blankStarter(t, tab, exercise, work.python?.isMrjob);
    return [...(starters[tab] ?? [])].some(([path, bytes]) => !sameBytes(blank.get(path), bytes));
  };
  // Java's job file says nothing that a starter needs, but Python's has the commands.
  const copySolution = (tab: Tab) =>
    set(
      tab,
      tab === "java"
        ? solution.sources
        : filesOfAnswer({ ...solution, job: jobFor(AS_WRITTEN, solution.job, rules) }),
      isEdited(tab),
    );

  return (
    <section>
      <h3>{t("2. What students start from", "2. 起始代码")}</h3>
      <fieldset class="actions">
        <legend class="unseen">{t("Languages that students may use", "学生可以使用的语言")}</legend>
        <span aria-hidden="true">{t("Students may use", "学生可以使用")}</span>
        {TABS.map((tab) => (
          <Check
            key={tab}
            label={languageName(t, tab)}
            value={starters[tab] !== undefined}
            onChange={(isOn) =>
              set(tab, isOn ? blankStarter(t, tab, exercise, work.python?.isMrjob) : undefined, isEdited(tab))
            }
          />
        ))}
      </fieldset>
      {(["java", "python"] as const).map((tab) => {
        const [files, language] = [starters[tab], languageName(t, tab)];
        const code = [...(files ?? [])].filter(([path]) => path !== JOB_FILE);
        return (
          files && (
            <details key={tab}>
              <summary>{t(`The starter for ${language}`, `${language} 的起始代码`)}</summary>
              {tabOf(work) === tab && (
                <button type="button" class="button" onClick={() => copySolution(tab)}>
                  {t("Copy my solution here, to take parts out", "把参考答案复制过来，再删去一部分")}
                </button>
              )}
              {code.map(([path, bytes]) => (
                <FileText
                  key={path}
                  path={path}
                  owner={t("Starter", "起始代码")}
                  bytes={bytes}
                  rows={12}
                  onChange={(bytes) => set(tab, new Map(files).set(path, bytes))}
                >
                  {tab === "java" && code.length > 1 && (
                    <IconButton
                      icon="close"
                      label={t(`Remove ${path}`, `删除 ${path}`)}
                      onClick={() => set(tab, new Map(code.filter(([other]) => other !== path)), true)}
                    />
                  )}
                </FileText>
              ))}
            </details>
          )
        );
      })}
      {starters.picks && tabOf(work) === "picks" && (
        <GivenPicks
          starter={answersIn(starters.picks, exercise)[0]?.job as JobFile}
          solution={solution.job as JobFile}
          onChange={(job) => set("picks", filesOfAnswer({ job, sources: new Map() }))}
        />
      )}
    </section>
  );
}

function GivenPicks({
  starter,
  solution,
  onChange,
}: {
  starter: JobFile;
  solution: JobFile;
  onChange: (job: JobFile) => void;
}) {
  const t = useText();
  const blank: Partial<JobFile> = { mapper: { kind: "words" } };
  const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  const slots = SLOTS.filter(
    (slot) => slot !== "outputFormat" && solution[slot] && !isSame(solution[slot], blank[slot]),
  );
  return (
    <fieldset class="actions">
      <legend>{t("Give students these picks of yours", "预先给学生选好的组件")}</legend>
      {slots.map((slot) => (
        <Check
          key={slot}
          label={slotName(t, slot)}
          value={isSame(starter[slot], solution[slot])}
          onChange={(isOn) => onChange({ ...starter, [slot]: (isOn ? solution : blank)[slot] })}
        />
      ))}
    </fieldset>
  );
}
