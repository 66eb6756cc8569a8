import { useId, useState } from "preact/hooks";
import { BUFFER_SIZE, type PropertyRow, REDUCERS, SPLIT_SIZE } from "../../formats/properties.ts";
import { looksLikeSiteXml, propertiesOfSiteXml } from "../../formats/siteXml.ts";
import { useShown, useStore } from "../../state/store.ts";
import { code } from "../../text/translate.ts";
import { ErrorText } from "../../ui/ErrorText.tsx";
import { EscapedInput, ListInput, TextInput } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";

/** These show their errors at their own controls. */
const SIZE_PROPERTIES = [REDUCERS, SPLIT_SIZE, BUFFER_SIZE];

/**
 * Every property of the job, those that other controls set included: these are the names to use in Hadoop.
 */
export function Properties() {
  const t = useText();
  const names = useId();
  const { draft, runner } = useStore();
  const known = runner.properties.value;
  const set = draft.properties.value.map(([name]) => name);
  const repeated = set.find((name, at) => name && set.indexOf(name) < at);
  const failure = runner.failure.value;
  const problem = failure?.problem;
  const isAboutSetting = problem?.code === "badSetting" || problem?.code === "unsupportedSetting";
  const [isBadXml, setBadXml] = useState(false);

  function pasteXml(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!looksLikeSiteXml(text)) return;
    event.preventDefault();
    const pasted = propertiesOfSiteXml(text);
    setBadXml(!pasted?.length);
    if (!pasted?.length) return;
    const values = new Map(pasted);
    const kept = draft.properties.value.filter(([name, value]) => (name || value) && !values.has(name));
    draft.setProperties([...kept, ...values]);
  }

  if (!useShown("controls")("properties")) return null;
  return (
    <section class="properties" onPaste={pasteXml}>
      <ListInput<PropertyRow>
        label={t("Hadoop properties", "Hadoop 属性")}
        addLabel={t("Add a property", "添加属性")}
        items={draft.properties.value}
        fresh={["", ""]}
        onChange={(rows) => draft.setProperties(rows)}
      >
        {([name, value], onChange) => (
          <>
            <TextInput
              bare
              label={t("Property name", "属性名")}
              placeholder="mapreduce.…"
              list={names}
              value={name}
              onChange={(name) => onChange([name, value])}
            />
            <EscapedInput
              bare
              label={t("Property value", "属性值")}
              placeholder={known.find((property) => property.name === name)?.default}
              value={value}
              onChange={(value) => onChange([name, value])}
            />
          </>
        )}
      </ListInput>
      <p class="hint">
        {t(
          "You can paste the XML of a mapred-site.xml into any row.",
          "可以把 mapred-site.xml 中的 XML 粘贴到任意一行里。",
        )}
      </p>
      {isBadXml && (
        <ErrorText
          text={t(
            `Nothing was pasted. The XML needs whole ${code("<property>")} elements, and every tag must be closed.`,
            `没有粘贴任何内容。XML 中需要有完整的 ${code("<property>")} 元素，而且每个标签都要闭合。`,
          )}
        />
      )}
      {failure && isAboutSetting && !SIZE_PROPERTIES.includes(problem.name) && (
        <ErrorText text={failure.explain(t)} />
      )}
      {repeated && (
        <ErrorText
          text={t(
            `${code(repeated)} is set twice. The last setting counts.`,
            `${code(repeated)} 设置了两次，以最后一次为准。`,
          )}
        />
      )}
      <datalist id={names}>
        {known.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </section>
  );
}
