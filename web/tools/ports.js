// Ports on this machine, for the programs that the tests start.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Connects to a program as soon as it listens.
 * @param {number} port
 * @param {import("node:child_process").ChildProcess} program
 */
export async function reach(port, program) {
  while (program.exitCode === null && program.signalCode === null) {
    const socket = connect(port, "127.0.0.1");
    if (await once(socket, "connect").catch(() => false)) return socket;
    await sleep(100);
  }
  throw new Error(`${program.spawnfile} did not start`);
}
