import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openJournal } from "../../src/app/journal.ts";
import { createRunView } from "../../src/engine/view/view.ts";
import { openRepo } from "../../src/git/repo.ts";
import { createRefStore } from "../../src/journal/refs.ts";
import { openRegistry } from "../../src/journal/registry.ts";
import { createRunDocument } from "../../src/report/json.ts";
import { createLocalRepo } from "../support/local.ts";

const readCounter = ({ spent }) => spent.get("2027-01-01")?.get("run").tokens ?? 0;
const createCounterEvent = (tokens) => ({ type: "spent", run: "run", day: "2027-01-01", usd: 0, tokens });
const incrementCounter = (log) => log.transact((record, state) => record(createCounterEvent(readCounter(state) + 1)));

describe.each(["in one clone", "through a remote"])("writers %s", (location) => {
  async function createWriters(writerCount) {
    const local = createLocalRepo();
    const server = join(local.top, "server.git");
    local.git("clone", "-q", "--bare", ".", server);
    const open = async (n) => {
      if (location === "in one clone") return openRepo(local.cwd, local.env);
      local.git("clone", "-q", server, join(local.top, `clone-${n}`));
      return openRepo(join(local.top, `clone-${n}`), local.env, { url: server, token: async () => "unused" });
    };
    return Promise.all(
      Array.from({ length: writerCount }, async (_, n) => openRegistry(createRefStore(await open(n)))),
    );
  }

  test("never lose or duplicate an update, even when they write identical batches", async () => {
    const logs = await createWriters(3);
    await Promise.all(
      logs.map(async (log) => {
        for (let iteration = 0; iteration < 4; iteration++) await incrementCounter(log);
      }),
    );
    await logs[0].refresh();
    expect(readCounter(logs[0].state)).toBe(12);
  });

  test("see only saved events, and a transaction that throws appends nothing", async () => {
    const [log, other] = await createWriters(2);
    const failing = log.transact((record) => {
      record(createCounterEvent(100));
      expect(readCounter(log.state)).toBe(0);
      throw new Error("transaction failed");
    });
    await Promise.all([incrementCounter(log), expect(failing).rejects.toThrow("transaction failed")]);
    await other.refresh();
    expect(readCounter(other.state)).toBe(1);
  });
});

describe("a stored journal", () => {
  const bundle = join(import.meta.dirname, "../fixtures/journal-1.bundle");
  const restoreFixture = () => {
    const repo = createLocalRepo();
    repo.git("fetch", "-q", bundle, "refs/muster/*:refs/muster/*");
    return repo;
  };

  test("of format 1 opens completely", async () => {
    const { code, stderr, statuses, ...document } = await restoreFixture().json("status");
    expect(document).toMatchObject(JSON.parse(readFileSync(bundle.replace(".bundle", ".json"), "utf8")));
  });

  test("of format 1 from GitHub opens completely, with its issue and pull request records", async () => {
    const shared = bundle.replace(".bundle", "-github.bundle");
    const expected = JSON.parse(readFileSync(shared.replace(".bundle", ".json"), "utf8"));
    const { cwd, env } = createLocalRepo();
    const store = createRefStore(await openRepo(cwd, env, { url: shared, token: async () => "unused" }));
    const { state } = await openJournal(store, expected.run);
    expect(createRunDocument(createRunView(state))).toMatchObject(expected);
    expect(state.github.issues.get("3")).toMatchObject({
      closed: false,
      labels: expect.arrayContaining(["muster:blocked"]),
    });
    expect(state.github.pulls.get(state.items.get("2").id)).toMatchObject({
      number: 7,
      base: "main",
      state: "open",
    });

    const { owners, spent } = (await openRegistry(store)).state;
    expect([...owners].sort()).toEqual([1, 2, 3, 4, 5].map((issue) => [issue, expected.run]));
    expect([...spent.values()].map((day) => day.get(expected.run))).toEqual([{ usd: 3.25, tokens: 1430 }]);
  });

  test.each([
    ["that is truncated", '{"type":"beat","dri', /cannot be read at event \d+/],
    ["with a field of the wrong type", '{"type":"beat","driver":7,"at":1}', /damaged.*driver/],
    ["that contradicts itself", '{"type":"verified","lease":999,"passed":true,"output":"","at":1}', /lease 999/],
    ["with a line that is not an event", "null", /damaged/],
    ["with an unknown event", '{"type":"teleported","at":1}', /later version/],
    ["of a later format", '{"type":"started","format":3,"at":1}', /format 3.*Upgrade muster/],
    [
      "with an invalid record of format 1",
      '{"type":"remembered","key":"pr:ci:1","value":{"head":"a","state":7},"at":1}',
      /"ci_recorded", at \/record\/state/,
    ],
  ])("%s is rejected with an error that names it", async (_, line, message) => {
    const repo = restoreFixture();
    const ref = repo.git("for-each-ref", "--format=%(refname)", "refs/muster/local/runs");
    const store = createRefStore(await openRepo(repo.cwd, repo.env));
    const name = ref.replace("refs/muster/local/", "");
    await store.append(name, repo.git("rev-parse", ref), `${line}\n`, []);
    const { code, stdout, stderr } = await repo.cli(["status"]);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toMatch(message);
    expect(stderr).toContain(name);
  });

  test.each([
    ["repository", "is empty", "", ["runs"]],
    ["repository", "points to a missing commit", `${"1".repeat(40)}\n`, ["run", "--plan", "plan.md", "--local"]],
    ["runs/0104-3pvaw", "is empty", "", ["resume"]],
    ["runs/0104-3pvaw", "is gone", null, ["status"]],
  ])("whose ref %s %s is rejected with an error that names it", async (name, _, text, command) => {
    const repo = restoreFixture();
    if (text === null) repo.git("update-ref", "-d", `refs/muster/local/${name}`);
    else repo.write({ [`.git/refs/muster/local/${name}`]: text });
    const { code, stdout, stderr } = await repo.cli(command);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toMatch(new RegExp(`^The journal .*${name}`));
  });

  test("that is rejected does not hide the other runs", async () => {
    const repo = restoreFixture();
    const registry = await openRegistry(createRefStore(await openRepo(repo.cwd, repo.env)));
    await registry.append({ type: "opened", format: 1, run: "0105-lost", issues: [] });
    const { code, stdout, stderr } = await repo.cli(["runs"]);
    expect(code).toBe(1);
    expect(stdout).toContain("0104-3pvaw");
    expect(stderr).toContain("runs/0105-lost");
  });
});
