// The relay of `scripts/relay`, on this machine alone.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { freePort, reach } from "./ports.js";

/**
 * Starts an empty relay.
 * @param {number} [port] That of a relay which has been killed, or else any that is free.
 */
export async function startRelay(port) {
  port ??= await freePort();
  const relay = spawn(fileURLToPath(new URL("../../scripts/relay", import.meta.url)), [String(port)], { stdio: "ignore" });
  const exit = once(relay, "exit");
  (await reach(port, relay)).destroy();
  const kill = async () => {
    relay.kill("SIGKILL");
    await exit;
  };
  return { port, url: `ws://127.0.0.1:${port}`, kill };
}
