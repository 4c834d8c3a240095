// The cost of the private network: start time, throughput and memory. It measures the source, and needs curl.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { runCommand } from "../src/sandbox/command.ts";
import type { Confinement } from "../src/sandbox/confine.ts";
import { type Measurement, measureOperation } from "./measurement.ts";
import { measureModelRoute } from "./model-route.ts";
import type { Row } from "./project.ts";

const CHUNK = Buffer.alloc(1_000_000);
const START_COUNT = 31;

function measureCommand(command: string, confinement: Confinement): Promise<Measurement> {
  const options = { allow: [], timeoutMs: 600_000, secrets: [], signal: new AbortController().signal };
  return measureOperation(async () => {
    const { passed, output } = await runCommand({ command, confinement, ...options });
    if (!passed) throw new Error(`\`${command}\` failed: ${output}`);
  });
}

async function measureStartTime(isolated: Confinement, open: Confinement): Promise<Row> {
  const [isolatedTimes, openTimes]: number[][] = [[], []];
  for (let index = 0; index < START_COUNT; index++) {
    isolatedTimes.push((await measureCommand(":", isolated)).ms);
    openTimes.push((await measureCommand(":", open)).ms);
  }
  const [isolatedMs, openMs] = [isolatedTimes, openTimes].map((times) =>
    Math.round(times.toSorted((a, b) => a - b)[START_COUNT >> 1]),
  );
  const addedMs = isolatedMs - openMs;
  return [
    "start of a command",
    `${isolatedMs} ms, ${addedMs} ms more`,
    `open: ${openMs} ms`,
    "under 100 ms more",
    addedMs < 100,
  ];
}

export async function measureGateway(): Promise<Row[]> {
  using cleanup = new DisposableStack();
  const home = realpathSync(mkdtempSync(join(tmpdir(), "muster-bench-")));
  cleanup.defer(() => rmSync(home, { recursive: true, force: true }));
  const worktree = join(home, "worktree");
  mkdirSync(worktree);
  const server = createServer((request, response) =>
    Readable.from(Array(Number(request.url?.slice(1))).fill(CHUNK), { objectMode: false }).pipe(response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  cleanup.defer(() => server.close());
  const { port } = server.address() as AddressInfo;
  const access = { allowed: ["bench.test"], configured: ["bench.test"], resolveHost: async () => ["127.0.0.1"] };
  const settings = { sandbox: true, env: { PATH: process.env.PATH }, worktree, home, objects: [] };
  const isolated: Confinement = { ...settings, network: { access } };
  const open: Confinement = { ...settings, network: "open" };
  const measureDownload = (megabytes: number, flags: string) =>
    measureCommand(`curl -fsSo /dev/null ${flags} http://bench.test:${port}/${megabytes}`, isolated);
  const formatRate = ({ ms }: { ms: number }): string => `${Math.round(1e6 / ms)} MB/s`;

  const startRow = await measureStartTime(isolated, open);
  const direct = `open: ${formatRate(await measureCommand(`curl -fsSo /dev/null http://127.0.0.1:${port}/1000`, open))}`;
  const tunnel = await measureDownload(1000, "--proxytunnel");
  const plain = await measureDownload(1000, "");
  const baselineMb = Math.max(tunnel.peakMb, plain.peakMb);
  const createMemoryRow = (figure: string, { peakMb }: { peakMb: number }): Row => [
    figure,
    `${peakMb} MB`,
    `1 GB: ${baselineMb} MB`,
    "under 50 MB more",
    peakMb - baselineMb < 50,
  ];
  return [
    startRow,
    ["1 GB through a tunnel", formatRate(tunnel), direct],
    ["1 GB as plain HTTP", formatRate(plain), direct],
    createMemoryRow("muster's peak memory, 5 GB", await measureDownload(5000, "--proxytunnel")),
    createMemoryRow("muster's peak memory, 500 MB to a slow reader", await measureDownload(500, "--limit-rate 50M")),
    ...(await measureModelRoute()),
  ];
}
