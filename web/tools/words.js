// The game's Fluent files, as the page needs them.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const FOLDER = fileURLToPath(new URL("../../assets/words", import.meta.url));

export const TAGS = readdirSync(FOLDER).filter((name) => name.endsWith(".ftl")).map((name) => basename(name, ".ftl")).sort();

/**
 * A language's messages whose ids start so. An argument stays as `{$name}`, for the page to fill in.
 * @param {string} tag
 * @param {string} start
 */
export function messages(tag, start) {
  const resource = new FluentResource(readFileSync(join(FOLDER, `${tag}.ftl`), "utf8"));
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(resource);
  const wanted = resource.body.filter(({ id }) => id.startsWith(start));
  return Object.fromEntries(wanted.map(({ id, value }) => [id, bundle.formatPattern(value ?? "", {}, [])]));
}
