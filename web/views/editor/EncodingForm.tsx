import { useState } from "preact/hooks";
import type { Translate } from "../../text/translate.ts";
import { Select } from "../../ui/inputs.tsx";
import { useText } from "../../ui/useText.ts";

/** UTF-16 decodes in either byte order, but the wrong one turns the byte order mark into this. */
const SWAPPED_MARK = "\ufffe";

/** `undefined` for bytes that are not in the chosen encoding. */
export type Decode = (bytes: Uint8Array | ArrayBuffer) => string | undefined;

export function encodings(t: Translate): [label: string, name: string][] {
  return [
    ["gb18030", t("GBK (Simplified Chinese)", "GBK（简体中文）")],
    ["big5", t("Big5 (Traditional Chinese)", "Big5（繁体中文）")],
    ["shift_jis", t("Shift_JIS (Japanese)", "Shift_JIS（日文）")],
    ["euc-kr", t("EUC-KR (Korean)", "EUC-KR（韩文）")],
    ["windows-1252", t("Windows-1252 (Western)", "Windows-1252（西欧）")],
    ["windows-1250", t("Windows-1250 (Central European)", "Windows-1250（中欧）")],
    ["windows-1251", t("Windows-1251 (Cyrillic)", "Windows-1251（西里尔文）")],
    ["utf-16le", t("UTF-16 LE (Excel, Notepad)", "UTF-16 LE（Excel、记事本）")],
    ["utf-16be", "UTF-16 BE"],
  ];
}

interface EncodingFormProps {
  isUtf16?: boolean;
  /** Resolves to false if it could not be read. */
  onConvert: (decode: Decode) => Promise<boolean> | boolean;
}

/** Lets the user name the encoding that a file was saved in. Nothing is detected. */
export function EncodingForm({ isUtf16, onConvert }: EncodingFormProps) {
  const t = useText();
  const [encoding, setEncoding] = useState(isUtf16 ? "utf-16le" : "gb18030");
  const [isRefused, setRefused] = useState(false);

  const decode: Decode = (bytes) => {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      return text.startsWith(SWAPPED_MARK) ? undefined : text;
    } catch {
      return undefined;
    }
  };

  return (
    <div class="encoding-choice">
      <Select
        label={t("Saved as", "原编码")}
        value={encoding}
        choices={encodings(t)}
        onChange={(chosen) => {
          setEncoding(chosen);
          setRefused(false);
        }}
      />
      <button type="button" class="button" onClick={async () => setRefused(!(await onConvert(decode)))}>
        {t("Convert to UTF-8", "转换为 UTF-8")}
      </button>
      {isRefused && (
        <p role="alert">
          {t(
            "The file cannot be read in that encoding, and is unchanged. Try another.",
            "无法按这种编码读取，文件没有改动。请换一种试试。",
          )}
        </p>
      )}
    </div>
  );
}
