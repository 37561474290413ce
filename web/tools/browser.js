// Drives the game in headless Chromium, as a player would. The tests, the showcase and the measurements share it.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Frame} Frame */

/** Software rendering on a busy machine can be very slow. */
export const TIMEOUT = Number(process.env.PATIENCE ?? 90) * 1000;
const DOUBLE_TAP = 900;

/** @param {string[]} flags */
export function launch(...flags) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const offline = ["background-networking", "component-update", "sync", "quic"].map((name) => `--disable-${name}`);
  offline.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1");
  const webgl = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  return chromium.launch({ executablePath, args: [...offline, ...webgl, "--no-first-run", ...flags] });
}

/** Runs in the page: a short search that needs the book. It gives nothing if the worker does not answer. */
export const askWorker = () => Reflect.get(window, "qbfHost").think(JSON.stringify({ game: { size: 7, moves: ["d4", "d5"] }, goal: "Analyse", millis: 50, seed: 1 }));

/** Finds things through the page's mirror for screen readers, then presses the canvas itself. */
export class Player {
  /**
   * @param {Page} page
   * @param {Frame} frame The page's own, or the one that holds the game.
   * @param {boolean} touch
   */
  constructor(page, frame, touch) {
    this.page = page;
    this.frame = frame;
    this.touch = touch;
    this.lastTap = { x: 0, y: 0, time: 0 };
    page.setDefaultTimeout(TIMEOUT);
  }

  async ready() {
    await this.frame.locator("#cover").waitFor({ state: "hidden" });
    return this;
  }

  async status() {
    return (await this.frame.locator("#status").textContent()) ?? "";
  }

  async moves() {
    return (await this.frame.locator("#moves").textContent()) ?? "";
  }

  /**
   * Waits until an element's text matches.
   * @param {RegExp} pattern
   */
  async sees(pattern, selector = "#status") {
    /** @param {string[]} wanted */
    const matches = ([where, source]) => new RegExp(source).test(document.querySelector(where)?.textContent ?? "");
    await this.frame.waitForFunction(matches, [selector, pattern.source], { polling: 30 }).catch(async (cause) => {
      throw new Error(`expected ${pattern} in ${selector}: ${await this.frame.locator(selector).textContent()}`, { cause });
    });
  }

  /** @param {string | RegExp} label */
  button(label) {
    return this.frame.locator("#mirror").getByRole("button", { name: label, exact: true, disabled: false }).first();
  }

  /** Lets the game draw a few frames. */
  async settle() {
    await this.frame.evaluate(async () => {
      for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  async tapAt(x, y) {
    // A quick tap on the same spot would be taken for the second half of a double tap.
    const isNear = Math.hypot(x - this.lastTap.x, y - this.lastTap.y) < 48;
    if (isNear) await this.page.waitForTimeout(Math.max(0, this.lastTap.time + DOUBLE_TAP - Date.now()));
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settle();
    this.lastTap = { x, y, time: Date.now() };
  }

  /** @param {string | RegExp} label */
  async press(label) {
    await this.button(label).waitFor({ state: "attached" });
    await this.settle();
    const box = await this.button(label).boundingBox();
    if (!box) throw new Error(`${label} is nowhere`);
    await this.tapAt(box.x + box.width / 2, box.y + box.height / 2);
  }

  /** Presses a button as a screen reader does, which also reaches one that has scrolled out of view. @param {string | RegExp} label */
  async activate(label) {
    await this.button(label).dispatchEvent("click");
    await this.settle();
  }

  /** Taps an open square or a checker. @param {string} square */
  tap(square) {
    return this.press(new RegExp(`^${square}, `));
  }

  /** @param {string[]} keys */
  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }
}
