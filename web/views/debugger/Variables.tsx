// The variables at one stop. An object that several of them point at has one number and one colour.

import { count } from "../../text/units.ts";
import { partitionColour } from "../../ui/Partition.tsx";
import { Visible } from "../../ui/text.tsx";
import { useText } from "../../ui/useText.ts";
import type { CallStop, Datum, Named, Variables as StopVariables } from "../../wasm/engine.js";

const UNFOLDED_ITEMS = 6;

interface Sharing {
  /** For each object that has more than one mention, the name of the first. */
  shared: Map<number, string>;
  /** The objects that Hadoop gave to the previous call too. */
  reused: number[];
}

interface VariablesProps {
  stop: CallStop;
  previous: CallStop | undefined;
  reused: number[];
}

export function Variables({ stop, previous, reused }: VariablesProps) {
  const t = useText();
  const sharing = { shared: sharedObjects(stop.variables), reused };
  const isSameMethod = previous?.methods.join() === stop.methods.join();
  const titles = {
    locals: t("Local variables", "局部变量"),
    fields: t("Fields", "成员变量"),
    statics: t("Static fields", "静态变量"),
  };
  const kinds = (Object.keys(titles) as (keyof StopVariables)[]).filter(
    (kind) => stop.variables[kind].length > 0,
  );
  return (
    <div class="variables">
      {kinds.map((kind) => (
        <section key={kind} aria-label={titles[kind]}>
          <h3>{titles[kind]}</h3>
          <List
            all={stop.variables[kind]}
            before={isSameMethod ? previous?.variables[kind] : undefined}
            {...sharing}
          />
        </section>
      ))}
    </div>
  );
}

function sharedObjects({ locals, fields, statics }: StopVariables): Map<number, string> {
  const firstNames = new Map<number, string>();
  const shared = new Map<number, string>();
  function visit({ object, isRepeat, parts }: Datum, path: string): void {
    if (object !== null && isRepeat) shared.set(object, firstNames.get(object) ?? "");
    else if (object !== null) firstNames.set(object, path);
    for (const { name, datum } of parts)
      visit(datum, /^[\d"]/.test(name) ? `${path}[${name}]` : `${path}.${name}`);
  }
  for (const { name, datum } of [...locals, ...fields, ...statics]) visit(datum, name);
  return shared;
}

/** `before` is the same list at the previous stop, so that what has just changed stands out. */
function List({ all, before, ...sharing }: Sharing & { all: Named[]; before: Named[] | undefined }) {
  return (
    <dl>
      {all.map(({ name, datum }, at) => {
        const old = before?.find((other) => other.name === name)?.datum;
        const isChanged = before && (old?.text !== datum.text || old?.object !== datum.object);
        return (
          <div key={at} data-changed={isChanged}>
            <dt>
              <Visible text={name} />
            </dt>
            <dd>
              <Value datum={datum} {...sharing} />
              <Parts datum={datum} before={old?.isRepeat ? undefined : old?.parts} {...sharing} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** A long list is folded, so that it does not push the next variables out of sight. */
function Parts({
  datum: { parts, length },
  ...list
}: Sharing & { datum: Datum; before: Named[] | undefined }) {
  const t = useText();
  const isLong = length !== null && parts.length > UNFOLDED_ITEMS;
  const cut = (length ?? 0) > parts.length && "…";
  return (
    <>
      {parts.length > 0 && <List all={isLong ? parts.slice(0, UNFOLDED_ITEMS) : parts} {...list} />}
      {isLong ? (
        <details>
          <summary class="muted small">{t("More", "更多")}</summary>
          <List all={parts.slice(UNFOLDED_ITEMS)} {...list} />
          {cut}
        </details>
      ) : (
        cut
      )}
    </>
  );
}

function Value({ datum, shared, reused }: Sharing & { datum: Datum }) {
  const t = useText();
  const { text, object, isRepeat, length } = datum;
  const first = object === null ? undefined : shared.get(object);
  return (
    <span class="datum">
      {text !== null && (
        <span class="data">
          <Visible text={text} />
        </span>
      )}
      {datum.class && <span class="muted small">{datum.class}</span>}
      {length !== null && <span class="muted small">{count(t, length, "item")}</span>}
      {first !== undefined && (
        <span class="partition-tag" style={partitionColour(object)}>
          #{object}
          {isRepeat && t(` the same object as ${first}`, ` 与 ${first} 是同一个对象`)}
        </span>
      )}
      {object !== null && !isRepeat && reused.includes(object) && (
        <span class="badge">{t("reused from the last call", "上次调用也是这个对象")}</span>
      )}
    </span>
  );
}
