// The small controls that picks' options are made of.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { withItem, withoutItem } from "../collections/list.ts";
import type { Schema } from "../wasm/engine.js";
import { Icon, IconButton } from "./Icon.tsx";
import { useText } from "./useText.ts";

interface InputProps<T> {
  label: string;
  /** Shows the label only to screen readers, where the row around the control makes its meaning clear. */
  bare?: boolean;
  value: T;
  onChange: (value: T) => void;
}

function Labelled({
  label,
  bare,
  children,
}: {
  label: string;
  bare?: boolean | undefined;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the children are the control
    <label class={bare ? "option bare" : "option"}>
      <span class={bare ? "unseen" : undefined}>{label}</span>
      {children}
    </label>
  );
}

interface TypedProps<T> extends InputProps<T> {
  show: (value: T) => string;
  /** `undefined` for text that is no value yet. */
  read: (text: string) => T | undefined;
  numeric?: boolean;
  /** The value could be read, but the job refuses it. */
  isWrong?: boolean;
  placeholder?: string | undefined;
  list?: string | undefined;
}

/**
 * While it has the focus, a box shows what was typed, even if that is unfinished or would be shown otherwise.
 */
export function Typed<T>({
  label,
  bare,
  value,
  onChange,
  show,
  read,
  numeric,
  isWrong,
  ...input
}: TypedProps<T>) {
  const [typing, setTyping] = useState<string>();
  return (
    <Labelled label={label} bare={bare}>
      <input
        {...input}
        type="text"
        class={numeric ? "number" : undefined}
        inputMode={numeric ? "numeric" : undefined}
        spellcheck={false}
        autocapitalize="off"
        aria-invalid={isWrong || (typing !== undefined && read(typing) === undefined)}
        value={typing ?? show(value)}
        onBlur={() => setTyping(undefined)}
        onInput={({ currentTarget: { value: text } }) => {
          setTyping(text);
          const next = read(text);
          if (next !== undefined) onChange(next);
        }}
      />
    </Labelled>
  );
}

type TextProps = InputProps<string> & { placeholder?: string; list?: string };

export function TextInput(props: TextProps) {
  return <Typed {...props} show={String} read={String} />;
}

const ESCAPES: Record<string, string> = { "\t": "\\t", "\n": "\\n", "\r": "\\r", "\\": "\\\\" };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([raw, escaped]) => [escaped, raw]));

/** Text in which a tab, LF or CR is typed as `\t`, `\n` or `\r`. */
export function EscapedInput(props: TextProps) {
  return (
    <Typed
      {...props}
      show={(value) => value.replace(/[\t\n\r\\]/g, (raw) => ESCAPES[raw] ?? raw)}
      read={(text) => text.replace(/\\./g, (escaped) => UNESCAPES[escaped] ?? escaped)}
    />
  );
}

export function NumberInput({
  signed,
  ...props
}: InputProps<number> & { signed?: boolean; isWrong?: boolean }) {
  const pattern = signed ? /^-?\d{1,9}$/ : /^\d{1,9}$/;
  return (
    <Typed
      {...props}
      numeric
      show={String}
      read={(text) => (pattern.test(text) ? Number(text) : undefined)}
    />
  );
}

export function Check({ label, value, onChange }: InputProps<boolean | undefined>) {
  return (
    <label class="option check">
      <input
        type="checkbox"
        checked={Boolean(value)}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

type SelectProps<T extends string> = InputProps<T> & { choices: [value: T, name: string][] };

export function Select<T extends string>({ label, bare, value, onChange, choices }: SelectProps<T>) {
  return (
    <Labelled label={label} bare={bare}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {choices.map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

interface FieldSelectProps extends InputProps<number | undefined> {
  schema: Schema;
  /** The name for choosing no field, where that is allowed. */
  whole?: string;
}

/**
 * One field of a bean. A chosen field that is gone stays in the list, so that the error about it makes sense.
 */
export function FieldSelect({ schema, whole, value, onChange, ...props }: FieldSelectProps) {
  const t = useText();
  const fields = new Set([
    ...(schema.length > 1 ? schema.keys() : []),
    ...(value === undefined ? [] : [value]),
  ]);
  const choices = [...fields].map((field): [string, string] => {
    return [String(field), `${t("field", "字段")} ${field} (${schema[field] ?? "?"})`];
  });
  if (whole && choices.length === 0) return null;
  return (
    <Select
      {...props}
      value={String(value ?? "")}
      choices={whole ? [["", whole], ...choices] : choices}
      onChange={(field) => onChange(field ? Number(field) : undefined)}
    />
  );
}

interface ListProps<T> {
  label: string;
  items: T[];
  onChange: (items: T[]) => void;
  addLabel: string;
  fresh: T;
  /** Shown beside the label. */
  note?: string;
  children: (item: T, set: (item: T) => void, name: string) => ComponentChildren;
}

/** Rows that can be added and removed. Each row gets a name to start its controls' labels with. */
export function ListInput<T>({ label, items, onChange, addLabel, fresh, note, children }: ListProps<T>) {
  const t = useText();
  return (
    <fieldset class="list-input">
      <legend>
        {label} {note && <code>{note}</code>}
      </legend>
      {items.map((item, index) => (
        <div key={index} class="list-input-row">
          {children(item, (next) => onChange(withItem(items, index, next)), `${label} ${index}`)}
          <IconButton
            icon="close"
            label={t(`Remove ${label} ${index}`, `移除${label} ${index}`)}
            onClick={() => onChange(withoutItem(items, index))}
          />
        </div>
      ))}
      <button type="button" class="button quiet add" onClick={() => onChange([...items, fresh])}>
        <Icon name="plus" />
        {addLabel}
      </button>
    </fieldset>
  );
}
