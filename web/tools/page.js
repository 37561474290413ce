// Writes `index.html` and the manifest beside a release's files, and names their folder: `node page.js FOLDER [ADDRESS]`.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const WORDS = "assets/words/en.ftl";
const THEMES = "assets/themes";
const PAGE = "web/page";

const [folder, address = ""] = process.argv.slice(2);

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The messages whose ids start with `page-`. An argument stays as `{$name}`, for the page to fill in. */
function pageWords() {
  const resource = new FluentResource(read(WORDS));
  const bundle = new FluentBundle("en", { useIsolating: false });
  bundle.addResource(resource);
  const messages = resource.body.filter(({ id }) => id.startsWith("page-"));
  return Object.fromEntries(messages.map(({ id, value }) => [id, bundle.formatPattern(value ?? "", {}, [])]));
}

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

const words = pageWords();
const themes = allThemes();
const names = readdirSync(folder).sort();

const whole = fill(read(PAGE, "index.html"), {
  THEME_SCRIPT: read(PAGE, "inline/theme.js"),
  LOADING_SCRIPT: ["words", "picture", "loader"].map((name) => read(PAGE, `inline/${name}.js`)).join(""),
  TITLE_FONT: readFileSync(join(PAGE, "inline/title.woff"), "base64"),
});
const values = {
  ...Object.fromEntries(Object.entries(words).map(([id, text]) => [id, escaped(text)])),
  // The markup has its own words already.
  SCRIPT_WORDS: JSON.stringify(words, (id, text) => (whole.includes(`@${id}@`) ? undefined : text)).replaceAll("<", "\\u003c"),
  THEMES: themeRules(themes, whole),
  PAGE_COLOUR: themes[0].page,
  WASM_BYTES: statSync(join(folder, "qbf_bg.wasm")).size,
  SCRIPTS: names.filter((name) => name.endsWith(".js")).join(" "),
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
