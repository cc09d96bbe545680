// The real binary, serving one database. It takes a free port, and the same one when started again.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { BINARY } from "./binary";

export class Server {
  log = "";

  constructor(database) {
    this.database = database;
  }

  async start(...more) {
    const listen = this.address ? new URL(this.address).host : "127.0.0.1:0";
    const flags = ["--listen", listen, "--database", this.database, "--no-rate-limits"];
    this.process = spawn(BINARY, ["serve", ...flags, ...more]);
    this.ended = once(this.process, "close");
    this.process.stderr.on("data", (text) => (this.log += text));
    for await (const line of createInterface(this.process.stdout)) {
      this.address = line.match(/http:\/\/\S+$/)?.[0];
      if (this.address) return;
    }
    throw new Error("the server ended without printing its address");
  }

  /** Resolves to the exit code. */
  async stop(signal) {
    this.process.kill(signal);
    this.process.stdout.resume();
    const [code] = await this.ended;
    return code;
  }
}
