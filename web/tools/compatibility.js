// What the oldest Safari that the page accepts cannot do, by MDN's tables.

import { createRequire } from "node:module";
import { dirname } from "node:path";
import ts from "typescript";

/** `inline/loader.js` turns away anything older. */
const OLDEST = 16.4;

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @type {import("@mdn/browser-compat-data").CompatData} */
export const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");
/** @type {Record<string, Feature | undefined>} */
export const interfaces = { ...tables.api, ...tables.javascript.builtins };

/** Whether a Mac or an iPhone lacks it, without a prefix. @param {Feature | undefined} feature */
export function isLacking(feature) {
  const support = feature?.__compat?.support;
  /** @param {import("@mdn/browser-compat-data").SimpleSupportStatement} [form] */
  const isThere = (form) => form && !form.prefix && !form.alternative_name && !form.flags && parseFloat(String(form.version_added).replace("≤", "")) <= OLDEST;
  return support !== undefined && ![support.safari, support.safari_ios].every((forms) => [forms].flat().some(isThere));
}

/**
 * The entries that might describe a name: as a global, or as a member of its object's type or of one that it extends.
 * @param {ts.Identifier} name
 * @param {ts.TypeChecker} checker
 * @returns {[string, Feature | undefined][]}
 */
function entries(name, checker) {
  const { parent, text } = name;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== name) {
    const isBuiltIn = checker.getSymbolAtLocation(name)?.declarations?.every((one) => one.getSourceFile().hasNoDefaultLib);
    return isBuiltIn ? [[text, interfaces[text] ?? tables.api.Window[text]]] : [];
  }
  /** @type {(type: ts.Type) => string[]} */
  const lineage = (type) => [type.symbol?.name, ...(type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? [])).flatMap(lineage)];
  const owners = [parent.expression.getText(), ...lineage(checker.getApparentType(checker.getTypeAtLocation(parent.expression)))];
  return owners.map((owner) => [`${owner}.${text}`, interfaces[owner]?.[text] ?? interfaces[owner]?.[`${text}_static`]]);
}

/**
 * The APIs that a project's scripts name and Safari lacks.
 * @param {string} config The path of its `tsconfig.json`.
 */
export function lackingApis(config) {
  const { fileNames, options } = ts.parseJsonConfigFileContent(ts.readConfigFile(config, ts.sys.readFile).config, ts.sys, dirname(config));
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  /** @type {Set<string>} */
  const lacking = new Set();
  /** @param {ts.Node} node */
  const visit = (node) => {
    for (const [name, feature] of ts.isIdentifier(node) ? entries(node, checker) : []) if (isLacking(feature)) lacking.add(name);
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return [...lacking];
}

/**
 * The properties, selectors, functions and rules of a style sheet that Safari lacks, leaving aside those with a prefix.
 * @param {string} css
 */
export function lackingStyles(css) {
  const { properties, selectors, types, "at-rules": rules } = tables.css;
  /** @type {(pattern: RegExp, table: Feature) => string[]} */
  const lacking = (pattern, table) => [...css.matchAll(pattern)].map(([, name]) => name).filter((name) => isLacking(table[name]));
  const names = [
    ...lacking(/[{;] ([a-z-]+): /g, properties),
    ...lacking(/:([a-z-]+)/g, selectors),
    ...lacking(/([a-z-]+)\(/g, { ...types, ...types.color }),
    ...lacking(/@([a-z-]+)/g, rules),
  ];
  return [...new Set(names)].filter((name) => !name.startsWith("-"));
}
