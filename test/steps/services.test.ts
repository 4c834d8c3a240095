import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { runTurn } from "../../src/agents/turn.ts";
import { SERVICE_FAILURE_EXIT_CODE } from "../../src/sandbox/services.ts";
import { acquireCheckLock, getConcurrencyLimit } from "../../src/steps/check-concurrency.ts";
import { createStepConfinement } from "../../src/steps/context.ts";
import { isProcessAlive } from "../../src/util/processes.ts";
import { createTestTurn } from "../agents/support.ts";
import { createLocalRepo } from "../support/local.ts";
import { createVerifyFixture } from "./support.ts";

test("services start in order before verify and an agent, but not setup, and end with them", async () => {
  const fixture = await createVerifyFixture({
    services: {
      first: {
        run: "echo noise; echo $$ >~/pid; touch $TMPDIR/up .git/first; exec sleep 600",
        ready: "test -f $TMPDIR/up",
      },
      second: { run: "cp .git/first .git/second; exec sleep 600", ready: "test -f .git/second" },
    },
    setup: "test ! -f .git/first",
    verify: "kill -0 $(cat ~/pid); ls .git/second; printenv MUSTER_SERVICES || :",
  });
  const expectServiceExit = () => vi.waitFor(() => expect(isProcessAlive(Number(fixture.read("pid")))).toBe(false));
  expect(await fixture.verify()).toMatchObject({ passed: true, flaky: false, output: ".git/second" });
  await expectServiceExit();
  expect(await fixture.runAgent('kill -0 $(cat ~/pid) && grep -o \'"role":"worker"\'')).toBe('"role":"worker"');
  await expectServiceExit();
});

test.each([
  [
    { run: "echo a-secret-value; exit 3", ready: "false" },
    '***\n\nerror: service "db" exited with code 3 before it was ready',
  ],
  [{ run: "sleep 600", ready: "echo refused; false" }, 'service "db" was not ready after 2s'],
  [{ run: "sleep 0.1; exit 1", ready: "true" }, "another server probably has its port"],
])("a service that does not start fails the step: %j", async (db, message) => {
  const fixture = await createVerifyFixture({ services: { db }, limits: { idle_timeout: "4s" }, verify: "echo ran" });
  const { passed, output } = await fixture.verify();
  expect(passed).toBe(false);
  expect(output).toContain(message);
  expect(output).not.toMatch(/^ran$/m);
});

test("a service that does not start is a setup failure of the turn, unlike the agent's own exit code", async () => {
  const fixture = await createVerifyFixture({
    services: { db: { run: "test ! -f broken", ready: "test ! -f broken" } },
  });
  expect(await fixture.runAgent(":", fixture.createCommit({ broken: "" }))).toEqual({
    kind: "setup",
    message: expect.stringContaining('service "db" exited with code 1 before it was ready'),
  });
  const confinement = { ...createStepConfinement(fixture.stepContext), services: { commands: {}, variableNames: [] } };
  const agent = { use: "command", run: `echo started; exit ${SERVICE_FAILURE_EXIT_CODE}` };
  const { answer } = await runTurn(createTestTurn({ root: fixture.top, confinement }, { agent }).turn);
  expect(answer.failure.kind).toBe("crash");
});

test("checks run one at a time where they share a port", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { port } = server.address();
  const env = { REDIS_URL: `redis://127.0.0.1:${port}` };
  const getLimits = (settings) =>
    Promise.all(
      ["verify", "turn"].map((kind) =>
        getConcurrencyLimit({ sandbox: true, env: [], limits: {}, ...settings }, env, kind),
      ),
    );
  const services = { db: { run: "db" } };
  expect(await getLimits({ services })).toEqual([Infinity, Infinity]);
  expect(await getLimits({ services, sandbox: false })).toEqual([1, 1]);
  expect(await getLimits({ services, network: "open", limits: { verify_concurrency: 3 } })).toEqual([3, 3]);
  expect(await getLimits({ env: ["REDIS_URL"] })).toEqual([1, Infinity]);
  expect(await getLimits({ network: [`127.0.0.1:${port}`] })).toEqual([1, Infinity]);
  expect(await getLimits({ env: ["REDIS_URL"], limits: { verify_concurrency: 2 } })).toEqual([2, Infinity]);
  await once(server.close(), "close");
  expect(await getLimits({ env: ["REDIS_URL"], services })).toEqual([Infinity, Infinity]);
});

test("a lock excludes other steps and processes until it is released, or its process dies", async () => {
  const env = { HOME: createLocalRepo().top };
  const tryAcquire = (limit) => acquireCheckLock(limit, env, AbortSignal.timeout(10));
  const script = `import { acquireCheckLock } from "${import.meta.dirname}/../../src/steps/check-concurrency.ts";
    await acquireCheckLock(1, process.env, new AbortController().signal);
    console.log("acquired");
    process.stdin.resume();`;
  const first = await tryAcquire(1);
  expect(await tryAcquire(1)).toBeNull();
  expect(await tryAcquire(2)).not.toBeNull();
  const child = spawn(process.execPath, ["--input-type=module", "-e", script], { env });
  onTestFinished(() => void child.kill());
  first[Symbol.dispose]();
  await once(child.stdout, "data");
  expect(await tryAcquire(2)).toBeNull();
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(await tryAcquire(1)).not.toBeNull();
});
