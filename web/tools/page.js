// Writes `index.html` and the manifest beside a release's files, adds the page's words in each language to those, and names
// their folder: `node page.js FOLDER [ADDRESS]`.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { messages, TAGS } from "./words.js";

const THEMES = "assets/themes";
const PAGE = "web/page";

const [folder, address = ""] = process.argv.slice(2);

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/** @param {string[]} names */
const inline = (...names) => names.map((name) => read(PAGE, `inline/${name}.js`)).join("");

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The default comes first. */
function allThemes() {
  const themes = readdirSync(THEMES).map((name) => ({ ...JSON.parse(read(THEMES, name)), id: basename(name, ".json") }));
  return themes.sort((first, second) => first.order - second.order);
}

/**
 * A rule for each theme, with a variable for each colour that the page uses.
 * @param {Record<string, unknown>[]} themes
 * @param {string} page
 */
function themeRules(themes, page) {
  const rules = themes.map((theme, index) => {
    const colours = Object.entries(theme).filter(([role]) => page.includes(`var(--${role})`));
    const variables = colours.map(([role, colour]) => `--${role}: ${colour};`).join(" ");
    const selector = index === 0 ? ":root" : `:root[data-theme="${theme.id}"]`;
    return `${selector} { color-scheme: ${theme.is_dark ? "dark" : "light"}; --relief: ${theme.is_flat ? 0 : 1}; ${variables} }`;
  });
  return rules.join("\n");
}

/**
 * Fills in each `@blank@` for which there is a value.
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
const fill = (template, values) => template.replace(/@([\w-]+)@/g, (blank, name) => String(values[name] ?? blank));

/** Notes on each element which message it holds, so that the page can change its language. @param {string} markup */
const marked = (markup) =>
  markup.replace(/(?<!<noscript)>@(page-[\w-]+)@</g, ' data-text="$1"$&').replace(/ (aria-label|placeholder)="@(page-[\w-]+)@"/g, ' data-$1="$2"$&');

for (const tag of TAGS.filter((tag) => tag !== "en")) writeFileSync(join(folder, `${tag}.json`), JSON.stringify(messages(tag, "page-")));

const words = messages("en", "page-");
const themes = allThemes();
const names = readdirSync(folder).sort();

const whole = fill(marked(read(PAGE, "index.html")), {
  HEAD_SCRIPT: inline("memos", "theme", "words"),
  LOADING_SCRIPT: inline("picture", "loader"),
  TITLE_FONT: readFileSync(join(PAGE, "inline/title.woff"), "base64"),
});
const values = {
  ...Object.fromEntries(Object.entries(words).map(([id, text]) => [id, escaped(text)])),
  SCRIPT_WORDS: JSON.stringify({ release: "@RELEASE@", tags: TAGS, english: words }).replaceAll("<", "\\u003c"),
  THEMES: themeRules(themes, whole),
  PAGE_COLOUR: themes[0].page,
  WASM_BYTES: statSync(join(folder, "qbf_bg.wasm")).size,
  SCRIPTS: names.filter((name) => name.endsWith(".js")).join(" "),
  FONTS: names.filter((name) => name.endsWith(".otf")).join(" "),
  ADDRESS: address,
  SITE: address.replace(/\/([^/]*\.html)?$/, ""),
};
// A preview picture needs a whole address.
const page = fill(address ? whole : whole.replace(/.*og:image.*\n/g, ""), values);
const manifest = fill(read(PAGE, "manifest.webmanifest"), { ...values, "page-description": JSON.stringify(words["page-description"]).slice(1, -1) });

// The folder is named for its contents, so no cache can ever mix two releases.
const hash = createHash("sha256").update(page).update(manifest);
for (const name of names) hash.update(readFileSync(join(folder, name)));
const release = `r${hash.digest().readUInt32BE()}`;

for (const [name, text] of Object.entries({ "index.html": page, "manifest.webmanifest": manifest })) {
  const finished = fill(text, { RELEASE: release });
  const blank = finished.match(/@[\w-]+@/);
  if (blank) throw new Error(`nothing fills ${blank[0]} in ${name}`);
  writeFileSync(join(folder, "..", name), finished);
}
renameSync(folder, join(folder, "..", release));
