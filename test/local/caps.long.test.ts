import { expect, onTestFinished, test } from "vitest";
import { createScratchDirectory, writeFixtureFiles } from "../agents/support.ts";
import { createLocalRepo, formatPlanFile } from "../support/local.ts";
import { startModelServer } from "../support/model-server.ts";

/** Stands in for Claude Code: it edits a file and makes requests until one is refused, and reports no usage. */
const ENDLESS_CLI = `#!${process.execPath}
const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key } = process.env;
require("node:fs").appendFileSync("edits.txt", "An edit.\\n");
(async () => {
  for (;;) {
    const response = await fetch(url + "/v1/messages", { method: "POST", headers: { "x-api-key": key }, body: '{"messages":[]}' });
    await response.text();
    if (!response.ok) process.exit(1);
  }
})();
`;

async function createCappedRepo(limits) {
  const model = await startModelServer(() => ({ text: "More." }));
  onTestFinished(model.close);
  const directory = createScratchDirectory();
  writeFixtureFiles(directory, { claude: ENDLESS_CLI });
  // A request costs its input tokens, from 1,007 to 1,700 in the first 100 requests.
  const agent = {
    use: "claude",
    base_url: model.url,
    price: { input: 1000, output: 0, cache_read: 0, cache_write: 0 },
  };
  const repo = createLocalRepo({
    plan: formatPlanFile([], []),
    definition: { agents: { default: agent }, limits },
    env: { PATH: `${directory}:${process.env.PATH}`, ANTHROPIC_API_KEY: "a-key-0123456789" },
  });
  return { repo, model, getSpentUsd: () => model.served.input / 1000 };
}

test("a run stops in mid-turn within the requests under way, and keeps the edits", async () => {
  const { repo, model, getSpentUsd } = await createCappedRepo({ usd: 20 });
  const run = await repo.run();
  expect(run).toMatchObject({ code: 3, attention: [{ cause: "usd" }], items: [{ attempts: 1 }, { attempts: 1 }] });
  expect(getSpentUsd()).toSatisfy((usd) => usd >= 20 && usd < 20 + 2 * 1.2);
  expect(run.usage.total).toEqual({ ...model.served, usd: expect.closeTo(getSpentUsd(), 6) });
  expect(repo.git("log", "--all", "--full-history", "--format=", "--name-only", "--", "edits.txt")).toContain(
    "edits.txt",
  );
});

test("two concurrent runs together stop at the daily cap within the requests under way", async () => {
  const { repo, getSpentUsd } = await createCappedRepo({ usd: 1000, daily_usd: 30 });
  const runs = await Promise.all([repo.run(), repo.run()]);
  expect(runs).toMatchObject(Array(2).fill({ code: 3, attention: [{ cause: "daily_budget" }] }));
  expect(getSpentUsd()).toSatisfy((usd) => usd >= 27 && usd < 30 + 4 * 1.3);
});
