// Runs inside a step's network namespace, beside the step's command. Pipes each loopback port to the gateway's socket
// of the same name. Reports on file descriptor 3, and then closes it.
import { once } from "node:events";
import { closeSync, mkdirSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";

// Agents run `pkill node` to stop their own servers.
process.title = "muster-relay";

function pipeSocket(source, destination) {
  source.on("error", () => {}).pipe(destination);
  source.on("close", () => (source.readableEnded ? destination.destroySoon() : destination.destroy()));
}

function listenOnPort(host, port) {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const gateway = connect({ path: join(import.meta.dirname, `${port}.sock`), allowHalfOpen: true });
    pipeSocket(client, gateway);
    pipeSocket(gateway, client);
  });
  return once(server.on("error", () => {}).listen({ host, port, backlog: 1024 }), "listening");
}

const { ports, files } = JSON.parse(readFileSync(join(import.meta.dirname, "relay.json"), "utf8"));
// Written from inside, because an earlier command may have left symlinks in HOME.
for (const [path, text] of Object.entries(files)) {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
  } catch {
    // The file exists, or its directory is read-only: `setup` has configured this tool.
  }
}
// Only the first port, the gateway's, is required: another may be privileged, and IPv6 may be disabled.
const [first] = await Promise.allSettled(
  ports.flatMap((port) => ["127.0.0.1", "::1"].map((host) => listenOnPort(host, port))),
);
writeSync(3, first.status === "fulfilled" ? "ready" : String(first.reason));
closeSync(3);
