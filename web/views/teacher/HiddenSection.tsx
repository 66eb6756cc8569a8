import { useState } from "preact/hooks";
import { withItem, withoutItem } from "../../collections/list.ts";
import { type Case, MAX_EXERCISE_BYTES } from "../../exercise/exercise.ts";
import { explainObstacle } from "../../exercise/obstacleWording.ts";
import type { Folder } from "../../formats/workspace.ts";
import { code } from "../../text/translate.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { Sentence } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import { FileButton } from "./FileButton.tsx";
import { FileText } from "./FileText.tsx";
import type { SectionProps } from "./section.ts";

export function HiddenSection({ exercise: { hidden, example }, change }: SectionProps) {
  const t = useText();
  const [isTooLarge, setTooLarge] = useState(false);

  const shown = [...example.input.keys()].map(code).join(t(", ", "、")) || t("none", "无");

  function add(): void {
    let number = hidden.length + 1;
    while (hidden.some(({ hiddenName }) => hiddenName === String(number))) number++;
    change({ hidden: [...hidden, { ...example, hiddenName: String(number) }] });
  }

  function setInput(at: number, input: Folder, dropsText: boolean): void {
    change({ hidden: withItem(hidden, at, { ...(hidden[at] as Case), input }) }, dropsText);
  }

  function setFile(at: number, path: string, bytes: Uint8Array, dropsText = false): void {
    setInput(at, new Map(hidden[at]?.input).set(path, bytes), dropsText);
  }

  async function openFile(at: number, path: string, file: File): Promise<void> {
    setTooLarge(file.size > MAX_EXERCISE_BYTES);
    if (file.size <= MAX_EXERCISE_BYTES)
      setFile(at, path, new Uint8Array(await file.arrayBuffer()), isOwn(at));
  }

  const isOwn = (at: number) =>
    [...(hidden[at]?.input ?? [])].some(([path, bytes]) => bytes !== example.input.get(path));
  return (
    <section>
      <h3>{t("4. Hidden inputs", "4. 隐藏输入")}</h3>
      <p class="hint">
        <Sentence
          text={t(
            `Students see the files that your job names: ${shown}. Hidden inputs are used only when you mark the class. Each starts as a copy of those files, for you to change.`,
            `学生能看到你的作业用到的文件：${shown}。隐藏输入只在你批改时使用。新加的隐藏输入是这些文件的副本，请修改它。`,
          )}
        />
      </p>
      {hidden.map(({ hiddenName, input }, at) => {
        const name = t(`Hidden input ${hiddenName}`, `隐藏输入 ${hiddenName}`);
        return (
          <div key={hiddenName} class="hidden-input">
            <div class="section-head">
              <h4>{name}</h4>
              <IconButton
                icon="close"
                label={t(`Remove: ${name}`, `删除${name}`)}
                onClick={() => change({ hidden: withoutItem(hidden, at) }, isOwn(at))}
              />
            </div>
            {[...input].map(([path, bytes]) => (
              <FileText
                key={path}
                path={path}
                owner={name}
                bytes={bytes}
                rows={4}
                onChange={(bytes) => setFile(at, path, bytes)}
              >
                <FileButton
                  label={t("Load from a file…", "从文件读取…")}
                  onChoose={([file]) => openFile(at, path, file as File)}
                />
                {input.size > 1 && (
                  <IconButton
                    icon="close"
                    label={t(`Remove ${path} from: ${name}`, `从${name}里删除 ${path}`)}
                    onClick={() =>
                      setInput(at, new Map([...input].filter(([other]) => other !== path)), isOwn(at))
                    }
                  />
                )}
              </FileText>
            ))}
            {[...example.input]
              .filter(([path]) => !input.has(path))
              .map(([path, bytes]) => (
                <p key={path} class="actions">
                  {t(`The example also has ${path}.`, `示例输入里还有 ${path}。`)}
                  <button type="button" class="button quiet" onClick={() => setFile(at, path, bytes)}>
                    {t("Add it here", "加到这里")}
                  </button>
                </p>
              ))}
          </div>
        );
      })}
      {isTooLarge && (
        <p class="notice error" role="alert">
          {explainObstacle(t, { code: "tooLarge" })}
        </p>
      )}
      <button type="button" class="button quiet" onClick={add}>
        <Icon name="plus" />
        {t("Add a hidden input", "添加隐藏输入")}
      </button>
    </section>
  );
}
