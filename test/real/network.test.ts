// Every host name ends in .test and is served by the test's own proxy on loopback, so nothing is resolved.
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../../src/sandbox/command.ts";
import { createMemoryHostStore, createStepNetwork } from "../../src/steps/network.ts";
import { runVerify } from "../../src/steps/verify.ts";
import { createAgentFixture } from "../agents/support.ts";
import { startRecordingServer } from "../gateway/support.ts";
import { createVerifyFixture } from "../steps/support.ts";
import { createLocalRepo } from "../support/local.ts";

const CRITERIA = [{ criterion: "part 1 works", met: true, evidence: "seen" }];
const PATH = `${join(process.execPath, "..")}:/usr/bin:/bin`;

async function runConfined(command: string, env = {}, network = undefined) {
  const { confinement } = createAgentFixture({ sandbox: true, env: { PATH, ...env } });
  const options = { allow: Object.keys(env), timeoutMs: 60_000, secrets: [], signal: new AbortController().signal };
  return (await runCommand({ command, confinement: { ...confinement, network }, ...options })).output;
}

test("a server on the machine's loopback is reachable only through a URL in env, or with an open network", async () => {
  const { url, port } = await startRecordingServer();
  const command = `curl -s ${url} || echo unreachable`;
  expect(await runConfined(command)).toBe("unreachable");
  expect(await runConfined(command, { DATABASE_URL: `postgres://u:p@localhost:${port}/db` })).toBe("served");
  expect(await runConfined(command, {}, "open")).toBe("served");
});

test("parallel commands each serve one fixed port, even if a URL in env names it", async () => {
  const { url, port, server } = await startRecordingServer();
  server.close();
  const { promise, resolve } = Promise.withResolvers();
  const barrier = await startRecordingServer((_, response) => {
    if (barrier.requests.length === 4) resolve(null);
    promise.then(() => response.end());
  });
  const script = `require("http").createServer((_, response) => response.end(process.env.ID)).listen(${port}, async () => {
    await fetch(process.env.BARRIER); console.log(await (await fetch(process.env.APP)).text()); process.exit(); })`;
  const ids = ["a", "b", "c", "d"];
  const outputs = ids.map((ID) => runConfined(`node -e '${script}'`, { ID, APP: url, BARRIER: barrier.url }));
  expect(await Promise.all(outputs)).toEqual(ids);
});

test("the relay ignores NODE_OPTIONS, is not named node, and the user's proxy stays outside", async () => {
  const proxy = await startRecordingServer();
  const env = { NODE_OPTIONS: "--require ./missing.js", http_proxy: `http://u:proxy-password@127.0.0.1:${proxy.port}` };
  const command = `curl -s http://a.test; echo; grep -lx node /proc/*/comm || grep -ls 'proxy-passwor[d]' /proc/*/environ || curl -s ${proxy.url} || echo none`;
  expect(await runConfined(command, env, { access: { allowed: ["a.test"], configured: [] } })).toBe("served\nnone");
});

async function createProject(workerCommand: string, definition: object, files: object) {
  const proxy = await startRecordingServer();
  const local = createLocalRepo({ env: { PATH, HTTP_PROXY: proxy.url, HTTPS_PROXY: proxy.url } });
  const createAgent = (command: string, result: object) => ({
    use: "command",
    run: `${command}; echo '${JSON.stringify({ result })}'`,
  });
  const agents = {
    default: createAgent(workerCommand, { outcome: "done", summary: "Done", concerns: [] }),
    reviewer: createAgent(":", { verdict: "approve", summary: "Fine", criteria: CRITERIA, findings: [] }),
  };
  local.define({ agents, sandbox: "on", ...definition });
  local.commit(files);
  const listLearnedHosts = () => {
    const ref = local
      .git("for-each-ref", "--format=%(refname)", "refs/muster/")
      .split("\n")
      .find((name) => name.includes("runs/"));
    const lines = local.git("log", "--patch", ref).match(/(?<=^\+).*"hosts_learned".*/gm) ?? [];
    return lines.map((line) => JSON.parse(line).hosts);
  };
  return { ...local, proxy, listLearnedHosts };
}

const CACHED_DOWNLOAD = "mkdir -p ~/.cache; test -f ~/.cache/tool || curl -fso ~/.cache/tool http://tool.test";

test.each([
  ["the check of the base", { verify: "curl -fs http://data.test" }, ["data.test:80", "tool.test:80"]],
  [
    "a refusal, with verify_base off",
    { verify: "curl -fs http://data.test", verify_base: false },
    ["data.test:80", "tool.test:80"],
  ],
  ["a refusal, with no verify", {}, ["tool.test:80"]],
])("the base's hosts are learned once from %s, and not opened to agents", async (_, definition, expectedHosts) => {
  const workerCommand = `grep -o 'curl -s [^\`]*' >command.txt
    { curl -s http://listed.test; echo; curl -so /dev/null http://tool.test; sh command.txt; } >seen.txt`;
  const project = await createProject(
    workerCommand,
    { setup: CACHED_DOWNLOAD, network: ["listed.test"], ...definition },
    {},
  );
  const { items, stderr } = await project.run();
  expect(items[0].status, stderr).toBe("done");
  expect(project.git("show", `${items[0].branch}:seen.txt`)).toMatch(
    /^served\nmuster refused tool\.test:80\..*network: \["tool\.test"\]$/,
  );
  expect(project.listLearnedHosts()).toEqual([expectedHosts]);
  expect(stderr).toContain('refused tool.test:80; if you trust it, add to .github/muster.yml: network: ["tool.test"]');
});

test("a host that only the change reaches is refused, and the check and the reports name it", async () => {
  const project = await createProject(
    "echo 'curl -fs http://new.test' >check.sh",
    { verify: "sh check.sh" },
    { "check.sh": ":" },
  );
  const { items } = await project.run();
  expect(items[0].status).toBe("blocked");
  expect(project.proxy.requests).toEqual([]);
  expect((await project.cli(["logs", "1"])).stdout).toMatch(
    /refused connections to new\.test:80.*network: \["new\.test"\]/,
  );
  for (const command of ["status", "report"])
    expect((await project.cli([command])).stdout).toContain('network: ["new.test"]');
});

test("a moved base is learned with empty caches, although the worktree's are warm", async () => {
  const proxy = await startRecordingServer();
  const fixture = await createVerifyFixture(
    { sandbox: "on", verify: "sh -e check.sh" },
    { "check.sh": "mkdir -p ~/.cache; touch ~/.cache/tool" },
  );
  const checkCommit = async (commit: string, base: string) => {
    const context = {
      ...fixture.stepContext,
      env: { PATH, HTTP_PROXY: proxy.url },
      baseBranch: { name: "main", commit: base },
    };
    const store = createMemoryHostStore(base);
    const network = await createStepNetwork(fixture.worktree.repo, store, context);
    const { passed, flaky } = await runVerify({ ...context, network }, commit);
    return { passed, flaky, hosts: store.listHosts(), refused: [...network.refusedHosts] };
  };
  expect(await checkCommit(fixture.base, fixture.base)).toEqual({ passed: true, flaky: false, hosts: [], refused: [] });
  const files = { "check.sh": `${CACHED_DOWNLOAD}; curl -fs http://data.test` };
  const [movedBase, change] = [fixture.createCommit(files), fixture.createCommit({ ...files, "a.txt": "" })];
  const hosts = ["data.test:80", "tool.test:80"];
  expect(await checkCommit(change, movedBase)).toEqual({ passed: true, flaky: false, hosts, refused: [] });
});
