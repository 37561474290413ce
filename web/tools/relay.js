// The relay of `scripts/relay`, on this machine alone.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts an empty relay.
 * @param {number} [port] That of a relay which has been killed, or else any that is free.
 */
export async function startRelay(port) {
  port ??= await freePort();
  const relay = spawn(fileURLToPath(new URL("../../scripts/relay", import.meta.url)), [String(port)], { stdio: "ignore" });
  const exit = once(relay, "exit");
  for (;;) {
    if (relay.exitCode !== null) throw new Error("the relay did not start");
    const probe = connect(port, "127.0.0.1");
    const isUp = await once(probe, "connect").catch(() => false);
    probe.destroy();
    if (isUp) break;
    await sleep(100);
  }
  const kill = async () => {
    relay.kill("SIGKILL");
    await exit;
  };
  return { port, url: `ws://127.0.0.1:${port}`, kill };
}
