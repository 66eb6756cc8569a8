// Draws Markdown that someone else wrote. It becomes only the elements below and text nodes, so it cannot run
// a script or make the page fetch anything.

import type { Nodes, Parents, Table } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import { type ComponentChildren, h } from "preact";
import { useMemo } from "preact/hooks";

const SAFE_ADDRESS = /^(https?:\/\/|mailto:)/i;
const TAGS: Partial<Record<Nodes["type"], string>> = {
  blockquote: "blockquote",
  emphasis: "em",
  heading: "h3",
  listItem: "li",
  paragraph: "p",
  strong: "strong",
};

export function Markdown({ text }: { text: string }) {
  const drawn = useMemo(() => {
    const root = fromMarkdown(text, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
    const definitions = root.children.filter((node) => node.type === "definition");
    return draw(root, new Map(definitions.map(({ identifier, url }) => [identifier, url])));
  }, [text]);
  return <div class="markdown">{drawn}</div>;
}

type Addresses = Map<string, string>;

function draw(node: Nodes, addresses: Addresses): ComponentChildren {
  const inside = (parent: Parents) => parent.children.map((child) => draw(child, addresses));
  switch (node.type) {
    // HTML is shown as it was typed, which is also right for a type such as List<Text>.
    case "text":
    case "html":
      return node.value;
    case "inlineCode":
      return <code>{node.value}</code>;
    case "code":
      return <pre>{node.value}</pre>;
    case "break":
      return <br />;
    case "thematicBreak":
      return <hr />;
    case "list":
      return node.ordered ? <ol start={node.start ?? 1}>{inside(node)}</ol> : <ul>{inside(node)}</ul>;
    case "table":
      return drawTable(node, inside);
    case "link":
      return link(node.url, inside(node));
    case "linkReference":
      return link(addresses.get(node.identifier), inside(node));
    case "image":
      return link(node.url, node.alt || node.url);
    case "imageReference":
      return link(addresses.get(node.identifier), node.alt);
    default: {
      const [tag, children] = [TAGS[node.type], "children" in node ? inside(node) : null];
      return tag ? h(tag, null, children) : children;
    }
  }
}

function link(address: string | undefined, children: ComponentChildren): ComponentChildren {
  if (!address || !SAFE_ADDRESS.test(address)) return children;
  return (
    <a href={address} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

function drawTable(
  { children: rows }: Table,
  inside: (parent: Parents) => ComponentChildren,
): ComponentChildren {
  const [head, ...body] = rows.map((row, at) =>
    h("tr", null, ...row.children.map((cell) => h(at === 0 ? "th" : "td", null, inside(cell)))),
  );
  return (
    <table>
      <thead>{head}</thead>
      <tbody>{body}</tbody>
    </table>
  );
}
