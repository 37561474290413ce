// The game's Fluent files, as the page needs them.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const FOLDER = fileURLToPath(new URL("../../assets/words", import.meta.url));

export const TAGS = readdirSync(FOLDER).filter((name) => name.endsWith(".ftl")).map((name) => basename(name, ".ftl")).sort();

/**
 * A language's messages whose ids start in one of these ways. An argument stays as `{$name}`, for the page to fill in.
 * Any other fault is thrown, such as a call to one of the game's own functions.
 * @param {string} tag
 * @param {string[]} starts
 */
export function messages(tag, ...starts) {
  const resource = new FluentResource(readFileSync(join(FOLDER, `${tag}.ftl`), "utf8"));
  const bundle = new FluentBundle(tag, { useIsolating: false });
  const errors = bundle.addResource(resource);
  const wanted = resource.body.filter(({ id }) => starts.some((start) => id.startsWith(start)));
  const said = Object.fromEntries(wanted.map(({ id, value }) => [id, bundle.formatPattern(value ?? "", {}, errors)]));
  const faults = errors.map(({ message }) => message).filter((message) => !message.startsWith("Unknown variable"));
  if (faults.length) throw new Error(`${tag}.ftl: ${faults.join("; ")}`);
  return said;
}
