import { useRef } from "preact/hooks";

interface FileButtonProps {
  label: string;
  accept?: string;
  multiple?: boolean;
  onChoose: (files: File[]) => void;
}

export function FileButton({ label, onChoose, ...input }: FileButtonProps) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => chooser.current?.click()}>
        {label}
      </button>
      <input
        {...input}
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // So that the same file can be chosen again.
          currentTarget.value = "";
          if (files.length > 0) onChoose(files);
        }}
      />
    </>
  );
}
