// Chromium, Firefox and WebKit, each driven through the same few commands.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "./browser.js";
import { freePort, reach } from "./ports.js";
import { serve } from "./server.js";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} visit
 * @property {(script: (argument: any) => unknown, argument?: unknown) => Promise<any>} run
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {() => Promise<string>} screenshot A PNG, in base 64.
 */
/** @typedef {(undo: () => unknown) => void} Defer Takes a step of tidying up. They are run last to first. */

const WINDOW = { width: 720, height: 560 };

/**
 * Starts a program, which is later stopped with all that it has started.
 * @param {Defer} defer
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
async function start(defer, [name, ...words], env) {
  const program = spawn(name, words, { env, detached: true, stdio: ["ignore", "ignore", "ignore", "pipe"] });
  await once(program, "spawn");
  const exit = once(program, "exit");
  defer(() => {
    if (program.pid && program.exitCode === null && program.signalCode === null) process.kill(-program.pid);
    return exit;
  });
  return program;
}

/** The environment of a browser with a display and a home of its own. @param {Defer} defer */
async function desk(defer) {
  const home = mkdtempSync(join(tmpdir(), "qbf-"));
  defer(() => rmSync(home, { recursive: true, maxRetries: 5 }));
  const display = await start(defer, ["Xvfb", "-displayfd", "3", "-noreset", "-screen", "0", "1280x800x24"]);
  const [number] = await once(/** @type {NodeJS.ReadableStream} */ (display.stdio[3]), "data");
  return { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(number).trim()}` };
}

/** WebDriver's commands, by their names in Marionette and their paths over HTTP. */
const PATHS = { Navigate: "url", ExecuteScript: "execute/sync", PerformActions: "actions", TakeScreenshot: "screenshot", SetWindowRect: "window/rect" };

/**
 * @param {(command: keyof PATHS, parameters: object) => Promise<any>} send
 * @returns {Promise<Driver>}
 */
async function webDriver(send) {
  await send("SetWindowRect", WINDOW);
  return {
    visit: (url) => send("Navigate", { url }),
    run: (script, argument = null) => send("ExecuteScript", { script: `return (${script})(arguments[0])`, args: [argument] }),
    click: (x, y) => {
      const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }))];
      return send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: () => send("TakeScreenshot", { full: false }),
  };
}

/** Marionette, which Firefox has built in, is WebDriver over a socket: each message is its length, a colon and JSON. @param {Defer} defer */
export async function firefox(defer) {
  const [env, port] = [await desk(defer), await freePort()];
  // Firefox calls home in many ways, so all but its requests to this machine go to a proxy that refuses them.
  const proxy = await serve(env.HOME, 0, { refuses: /^/ });
  defer(proxy.close);
  const preferences = {
    "marionette.port": port,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxy.port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxy.port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "webgl.force-enabled": true,
  };
  writeFileSync(join(env.HOME, "user.js"), Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(""));
  const program = process.env.FIREFOX ?? execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"]).toString().trim();
  const socket = await reach(port, await start(defer, [program, "--marionette", "--profile", env.HOME], env));
  defer(() => socket.destroy());

  const chunks = socket[Symbol.asyncIterator]();
  async function receive() {
    for (let bytes = Buffer.alloc(0); ; ) {
      const { value, done } = await chunks.next();
      if (done) throw new Error("Firefox has gone");
      bytes = Buffer.concat([bytes, value]);
      const body = bytes.indexOf(":") + 1;
      if (body && bytes.length - body === parseInt(bytes.toString("latin1", 0, body))) return JSON.parse(bytes.toString("utf8", body));
    }
  }
  /** @type {(command: string, parameters: object) => Promise<any>} */
  const send = async (command, parameters) => {
    const message = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  // It speaks first.
  await receive();
  await send("NewSession", {});
  return webDriver(send);
}

/** WebKitGTK: Safari's engine, though not its graphics or its network code. @param {Defer} defer */
export async function webkit(defer) {
  const [env, port] = [await desk(defer), await freePort()];
  (await reach(port, await start(defer, ["WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], env))).destroy();
  /** @type {(path: string, parameters: object) => Promise<any>} */
  const ask = async (path, parameters) => {
    const options = path.endsWith("screenshot") ? {} : { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const { sessionId } = await ask("session", { capabilities: {} });
  return webDriver((command, parameters) => ask(`session/${sessionId}/${PATHS[command]}`, parameters));
}

/**
 * @param {Defer} defer
 * @returns {Promise<Driver>}
 */
export async function chromium(defer) {
  const browser = await launch();
  defer(() => browser.close());
  const page = await browser.newPage({ viewport: WINDOW });
  return {
    visit: (url) => page.goto(url),
    run: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: async () => (await page.screenshot()).toString("base64"),
  };
}
