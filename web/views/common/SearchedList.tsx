import type { ComponentProps } from "preact";
import { useMemo } from "preact/hooks";
import { useStore } from "../../state/store.ts";
import { VirtualList } from "../../ui/VirtualList.tsx";

type Props = ComponentProps<typeof VirtualList> & { textOf: (index: number) => string };

/**
 * A list of tasks or segments, whose rows the page has in hand. A search narrows it only if it matches some row,
 * since most searches are for a record in the list beside it.
 */
export function SearchedList({ total, row, onActivate, textOf, ...list }: Props) {
  const query = useStore().viewer.query.value.toLowerCase();
  const matches = useMemo(
    () => (query ? [...Array(total).keys()].filter((at) => textOf(at).toLowerCase().includes(query)) : []),
    [query, total, textOf],
  );
  return (
    <VirtualList
      {...list}
      total={matches.length || total}
      row={(at) => row(matches[at] ?? at)}
      onActivate={(at) => onActivate(matches[at] ?? at)}
    />
  );
}
