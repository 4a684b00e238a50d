/** Finds what built styles and scripts use from above the floor, by MDN's tables of browser support. */

import data from "@mdn/browser-compat-data" with { type: "json" };
import type { BrowserName, Identifier } from "@mdn/browser-compat-data/types";
import {
  type CssNode,
  type Declaration,
  find,
  generate,
  type PseudoClassSelector,
  type PseudoElementSelector,
  parse,
  walk,
} from "css-tree";
import { type ESTree, parseSync, Visitor } from "vite";
import { FLOOR } from "./build.ts";

type Feature = Identifier | undefined;

const BROWSERS = Object.entries(FLOOR).map(
  ([name, version]) => [name.replace("ios", "safari_ios") as BrowserName, version] as const,
);

/** Whether some browser at the floor has the feature under none of these prefixes. */
function isLate(feature: Feature, prefixes = [""]): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const has = (browser: BrowserName, version: number) =>
    [support[browser] ?? []].flat().some((entry) => {
      const [from, to] = [entry.version_added, entry.version_removed].map((text) =>
        Number.parseFloat(String(text).replace("≤", "")),
      ) as [number, number];
      const plain = !entry.flags && !entry.alternative_name && prefixes.includes(entry.prefix ?? "");
      return plain && from <= version && !(to <= version);
    });
  return !BROWSERS.every(([browser, version]) => has(browser, version));
}

const children = (feature: Feature) =>
  Object.entries(feature ?? {}).filter(([name]) => name !== "__compat") as [string, Identifier][];

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = new Map(
  [types, types?.color, types?.gradient, types?.image, types?.["easing-function"]].flatMap(children),
);
const LATE_UNITS = /^([dsl]v(h|w|i|b|min|max)|v[ib]|cq\w+|r?(lh|cap|ic)|rex|rch)$/;

/** The first part of a value that a browser at the floor would refuse. */
function lateValue({ property, value }: Declaration, siblings: Declaration[]): string | null {
  const prefixesOf = (word: string) =>
    ["", "-webkit-", "-moz-"].filter((prefix) =>
      siblings.some((one) => generate(one).includes(prefix + word)),
    );
  const late = find(
    value,
    (part) =>
      (part.type === "Dimension" && LATE_UNITS.test(part.unit)) ||
      (part.type === "Function" && isLate(FUNCTIONS.get(part.name))) ||
      (part.type === "Identifier" && isLate(properties?.[property]?.[part.name], prefixesOf(part.name))),
  );
  if (!late) return null;
  return late.type === "Dimension" ? late.unit : `${property}: ${generate(late).replace(/\(.*/, "()")}`;
}

function lateDeclaration(declaration: Declaration, block: Declaration[]): string | null {
  const { property } = declaration;
  const alike = block.filter((one) => one.property.replace(/^-\w+-/, "") === property);
  const prefixes = alike.map((one) => one.property.slice(0, -property.length));
  if (!property.startsWith("-") && isLate(properties?.[property], prefixes)) return property;
  // A value with a variable is found to be bad only after it has displaced its fallback.
  if (alike.indexOf(declaration) > 0 && !generate(declaration).includes("var(")) return null;
  // `start` and `end` came late to flex boxes alone, for which there are `flex-start` and `flex-end`.
  const isFlex = block.some((one) => /^display:.*flex/.test(generate(one)));
  if (!isFlex && /^(align|justify|place)-/.test(property)) return null;
  return lateValue(declaration, alike);
}

function lateSelector(pseudo: PseudoClassSelector | PseudoElementSelector, css: string): string | null {
  const { name } = pseudo;
  // Where it can, the build gives Chrome 87 a copy of the rule with `:-webkit-any()`.
  const copied = name === "is" && css.includes(generate(pseudo).replace(":is(", ":-webkit-any("));
  if (copied || name.startsWith("-")) return null;
  if (isLate(selectors?.[name])) return `:${name}`;
  const list = pseudo.children?.first;
  const complex = list?.type === "SelectorList" && (list.children.size > 1 || find(list, isCombinator));
  return complex ? `:${name}(a, b)` : null;
}

const isCombinator = (node: CssNode) => node.type === "Combinator";

/** Each late feature, with a rule that uses it. One with a fallback, or under `@supports`, is fine. */
export function lateStyles(css: string): Map<string, string> {
  const found = new Map<string, string>();
  walk(parse(css, { parseCustomProperty: true }), function (node: CssNode) {
    const note = (feature: string | false | null) =>
      feature && found.set(feature, this.rule ? generate(this.rule.prelude) : "");
    switch (node.type) {
      case "Atrule":
        if (node.name === "supports") return walk.skip;
        return note(isLate(atRules?.[node.name]) && `@${node.name}`);
      case "Feature":
        return note(isLate(atRules?.media?.[node.name]) && `@media (${node.name})`);
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return note(lateSelector(node, css));
      case "Declaration": {
        const block = this.rule?.block.children.toArray().filter((one) => one.type === "Declaration");
        return block && note(lateDeclaration(node, block));
      }
      default:
        return undefined;
    }
  });
  return found;
}

const GLOBALS = new Map([data.api, data.javascript.builtins].flatMap((all) => children(all as Identifier)));
const INSTANCES: Record<string, string> = {
  crypto: "Crypto",
  document: "Document",
  globalThis: "Window",
  navigator: "Navigator",
  window: "Window",
};

/** A script does not say whose method it calls, so a name is late only if every object that has it is late. */
const LATE_METHODS = new Map<string, boolean>();
for (const owner of GLOBALS.values()) {
  if (isLate(owner)) continue;
  for (const [name, member] of children(owner)) {
    LATE_METHODS.set(name, (LATE_METHODS.get(name) ?? true) && isLate(member));
  }
}

/** Each late feature, with the code round a use of it. The build has already lowered the syntax. */
export function lateScript(code: string): Map<string, string> {
  const found = new Map<string, string>();
  const note = (feature: string, at: number) => found.set(feature, code.slice(Math.max(0, at - 30), at + 50));
  const noteGlobal = (node: ESTree.Node) => {
    const name = node.type === "Identifier" ? node.name : "";
    if (name.length > 2 && isLate(GLOBALS.get(name))) note(name, node.start);
  };
  new Visitor({
    NewExpression: ({ callee }) => noteGlobal(callee),
    BinaryExpression: ({ operator, right }) => operator === "instanceof" && noteGlobal(right),
    CallExpression({ callee }) {
      noteGlobal(callee);
      if (callee.type === "Identifier" && isLate(data.api.Window?.[callee.name]))
        note(callee.name, callee.start);
      if (callee.type !== "MemberExpression" || callee.computed) return;
      if (LATE_METHODS.get(callee.property.name)) note(`.${callee.property.name}()`, callee.property.start);
    },
    MemberExpression({ object, property, computed }) {
      if (computed || object.type !== "Identifier" || property.type !== "Identifier") return;
      noteGlobal(object);
      const owner = GLOBALS.get(INSTANCES[object.name] ?? object.name);
      const member = owner?.[`${property.name}_static`] ?? owner?.[property.name];
      if (isLate(member)) note(`${object.name}.${property.name}`, object.start);
    },
  }).visit(parseSync("page.js", code).program);
  const lookBehind = code.search(/\(\?<[=!]/);
  if (lookBehind >= 0) note("look-behind", lookBehind);
  return found;
}
