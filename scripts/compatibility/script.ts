// The features that some JavaScript uses. It has no types here, so they are known by their names.

import { type ESTree, parseSync, Visitor } from "vite";
import { cssFeatures } from "./css.ts";
import { featuresIn, isKnown, lacking, nameOf } from "./data.ts";

const isEverywhere = (feature: string) => lacking(feature).length === 0;
const CLASSES = featuresIn("api", "javascript.builtins").filter((name) => nameOf(name) !== "Symbol");
const MEMBERS = featuresIn(...CLASSES.filter(isEverywhere));
const OLD_NAMES = new Set(MEMBERS.filter(isEverywhere).map(nameOf));
/** The members whose names alone show that they are new: no class has had one of that name all along. */
const NEW_MEMBERS = MEMBERS.filter((member) => !OLD_NAMES.has(nameOf(member)));

const CLASS_OF = new Map([
  ["window", "Window"],
  ["document", "Document"],
  ["navigator", "Navigator"],
  ["crypto", "Crypto"],
]);

export function scriptFeatures(code: string): string[] {
  const features: string[] = [];
  const [called, ownNames] = [new Set<string>(), new Set<string>()];
  const noteCall = ({ callee, arguments: [first, second] }: ESTree.CallExpression | ESTree.NewExpression) => {
    const name = nameIn(callee);
    if (callee.type === "MemberExpression") called.add(name);
    else
      features.push(
        `api.${name}`,
        `javascript.builtins.${name}`,
        `api.Window.${name}`,
        `api.${name}.${name}.${textOf(first)}`,
      );
    if (name === "RegExp") features.push(...patternFeatures(textOf(first), textOf(second)));
    // JSX compiles to calls such as jsx("div", { popover: "auto" }).
    if (isKnown(`html.elements.${textOf(first)}`) && second?.type === "ObjectExpression")
      features.push(...elementFeatures(textOf(first), second.properties.map(nameIn)));
  };

  new Visitor({
    CallExpression: noteCall,
    NewExpression: noteCall,
    MemberExpression(node) {
      if (node.object.type !== "Identifier") return;
      const [owner, name] = [CLASS_OF.get(node.object.name) ?? node.object.name, nameIn(node)];
      features.push(
        `api.${owner}.${name}`,
        `api.${owner}.${name}_static`,
        `javascript.builtins.${owner}.${name}`,
      );
    },
    AssignmentExpression({ left }) {
      if (left.type === "MemberExpression")
        features.push(
          ...NEW_MEMBERS.filter(
            (member) => /^api\.(HTML)?Element\./.test(member) && nameOf(member) === nameIn(left),
          ),
        );
    },
    VariableDeclarator: ({ id, init }) => init?.type === "ClassExpression" && ownNames.add(nameIn(id)),
    MethodDefinition: (node) => ownNames.add(nameIn(node)),
    Property(node) {
      // A style may be written as an object, as CodeMirror's themes are.
      const key = nameIn(node) || textOf(node.key);
      const property = key.replace(/[A-Z]/g, "-$&").toLowerCase();
      if (node.value.type.endsWith("FunctionExpression")) ownNames.add(key);
      else if (/^[.&]/.test(key)) features.push(...cssFeatures(`${key} {}`));
      else if (textOf(node.value) && isKnown(`css.properties.${property}`))
        features.push(...cssFeatures(`a { ${property}: ${textOf(node.value)} }`));
    },
    Literal(node) {
      features.push(
        ...("regex" in node
          ? patternFeatures(node.regex.pattern, node.regex.flags)
          : sheetFeatures(textOf(node))),
      );
    },
    TemplateLiteral: (node) => features.push(...sheetFeatures(textOf(node))),
  }).visit(parseSync("script.js", code).program);

  const methods = NEW_MEMBERS.filter((member) => called.has(nameOf(member)));
  const isOwn = (feature: string) => /^(api|javascript)/.test(feature) && ownNames.has(nameOf(feature));
  return [...features, ...methods].filter((feature) => isKnown(feature) && !isOwn(feature));
}

function elementFeatures(tag: string, attributes: string[]): string[] {
  const names = attributes.map((name) => name.toLowerCase());
  const events = names.filter((name) => name.startsWith("on")).map((name) => `${name.slice(2)}_event`);
  return [
    `html.elements.${tag}`,
    ...names.flatMap((name) => [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`]),
    ...NEW_MEMBERS.filter((member) => events.includes(nameOf(member))),
  ];
}

/** The build cannot lower these. */
function patternFeatures(pattern: string, flags: string): string[] {
  return [
    ...(flags.includes("v") ? ["javascript.builtins.RegExp.unicodeSets"] : []),
    ...(/(?<!\\)\(\?[ims-]+:/.test(pattern) ? ["javascript.regular_expressions.modifier"] : []),
  ];
}

function sheetFeatures(text: string): string[] {
  const properties = [...text.matchAll(/[{;]\s*([a-z-]{2,})\s*:/g)];
  return properties.some(([, name]) => isKnown(`css.properties.${name}`)) ? cssFeatures(text) : [];
}

/** The name of a variable, a member or a key, or else "". */
function nameIn(node: ESTree.Node): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "MemberExpression") return node.computed ? "" : nameIn(node.property);
  return "key" in node && "computed" in node && !node.computed ? nameIn(node.key) : "";
}

/** The text of a string, or else "". */
function textOf(node: ESTree.Node | undefined): string {
  if (node?.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked).join(" ");
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : "";
}
