import { useId } from "preact/hooks";
import { Icon } from "./Icon.tsx";
import { moveFocus } from "./keys.ts";
import { usePopover } from "./popover.ts";

export type MenuItem = [name: string, act: () => void];

interface MenuProps {
  label: string;
  items: (MenuItem | false)[];
  kind?: string;
  disabled?: boolean;
  /** For items that load on demand. */
  onOpen?: () => void;
}

/** A button that opens a list of buttons. */
export function Menu({ label, items, kind = "", disabled, onOpen }: MenuProps) {
  const id = useId();
  const { button, box, isOpen, setOpen } = usePopover();
  function close(): void {
    setOpen(false);
    // A dialog gives the focus back to where it was, and the item is gone by then.
    button.current?.focus();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons in it
    <div
      class="menu"
      onKeyDown={(event) => isOpen && (event.key === "Escape" ? close() : moveFocus(event))}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        relatedTarget && !currentTarget.contains(relatedTarget as Node) && setOpen(false)
      }
    >
      <button
        type="button"
        class={`button ${kind}`}
        ref={button}
        disabled={disabled}
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        onClick={() => {
          if (!isOpen) onOpen?.();
          setOpen(!isOpen);
        }}
      >
        {label}
        <Icon name="down" />
      </button>
      {isOpen && (
        <div id={id} class="menu-items" ref={box} popover="manual">
          {items
            .filter((item) => item !== false)
            .map(([name, act]) => (
              <button
                key={name}
                type="button"
                onClick={() => {
                  close();
                  act();
                }}
              >
                {name}
              </button>
            ))}
        </div>
      )}
    </div>
  );
}
