// Readies the game's wasm for wasm-bindgen: `node trim.js IN OUT`.

import { readFileSync, writeFileSync } from "node:fs";

/**
 * Functions of libraries that the game links and can never run, and that no Cargo feature removes. Each becomes a
 * trap, and wasm-bindgen then drops whatever only they called. The patterns match mangled names.
 */
const UNUSED = [
  // egui draws a glyph by filling a path with plain white, in 8 bits: no gradient, image, filter or blend mode.
  /vello_cpu.*(indexed_fill|Painter|_painter|highp|filter|blend)/,
  // Every shader is WGSL.
  /naga.*front.*glsl/,
  // No asset is processed, and none has a `.meta` file, which is all that RON is for.
  /bevy_asset.*processor|3ron\d|\$ron\.\./,
];
/** The compiler merges functions that come out alike, so a small one may be doing another's work under its own name. */
const LEAST_BYTES = 1000;

const SECTION = { custom: 0, code: 10 };
const FUNCTION_NAMES = 1;
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.from([0, 0x00, 0x0b]);

/** Reads the format's two building blocks. @param {Buffer} bytes */
function reader(bytes) {
  let at = 0;
  const number = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      value += (bytes[at] & 127) * 2 ** shift;
      if (bytes[at++] < 128) return value;
    }
  };
  const block = (length = number()) => bytes.subarray(at, (at += length));
  return { number, block, rest: () => bytes.subarray(at) };
}

/** @type {(value: number) => number[]} */
const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)]);
const block = (/** @type {Buffer} */ bytes) => Buffer.concat([Buffer.from(number(bytes.length)), bytes]);

/** @param {Buffer} bytes */
function sectionsOf(bytes) {
  const sections = [];
  for (const input = reader(bytes); input.rest().length > 0; ) sections.push({ id: input.number(), bytes: input.block() });
  return sections;
}

const [from, to] = process.argv.slice(2);
const wasm = readFileSync(from);
const sections = sectionsOf(wasm.subarray(8));

/** What a custom section holds, in place. @param {string} name */
function custom(name) {
  const found = sections.filter(({ id }) => id === SECTION.custom).map(({ bytes }) => reader(bytes)).find((input) => String(input.block()) === name);
  if (!found) throw new Error(`${from} has no ${name} section. It must be built with strip = false.`);
  return found.rest();
}

/** By the function's index, which counts the imported ones first. */
function functionNames() {
  const input = reader(sectionsOf(custom("name")).filter(({ id }) => id === FUNCTION_NAMES)[0].bytes);
  return new Map(Array.from({ length: input.number() }, () => [input.number(), String(input.block())]));
}

function dropUnusedCode() {
  const [code] = sections.filter(({ id }) => id === SECTION.code);
  const [input, names] = [reader(code.bytes), functionNames()];
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function").length;
  const bodies = Array.from({ length: input.number() }, (_, index) => {
    const [body, name] = [input.block(), names.get(imported + index) ?? ""];
    return body.length >= LEAST_BYTES && UNUSED.some((pattern) => pattern.test(name)) ? TRAP : body;
  });
  code.bytes = Buffer.concat([Buffer.from(number(bodies.length)), ...bodies.map(block)]);
}

/**
 * Safari 15 crashes in the table of JavaScript objects that wasm-bindgen makes for a module that lists reference types
 * among its features. With that one marked as unused, the glue keeps the objects in an array.
 */
function disownReferenceTypes() {
  const features = custom("target_features");
  const entry = features.indexOf(block(Buffer.from("reference-types")));
  if (entry > 0) features.write("-", entry - 1);
}

dropUnusedCode();
disownReferenceTypes();
writeFileSync(to, Buffer.concat([wasm.subarray(0, 8), ...sections.flatMap(({ id, bytes }) => [Buffer.from([id]), block(bytes)])]));
