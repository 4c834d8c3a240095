import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { getCliVersion } from "../../src/agents/check.ts";
import { installAgentTools } from "../../src/agents/install.ts";
import packages from "../../src/agents/packages.json" with { type: "json" };
import { createScratchDirectory } from "../agents/support.ts";
import { createLocalRepo } from "../support/local.ts";
import { createReplySequence, startModelServer } from "../support/model-server.ts";
import { AGENT_CLI_NAMES, createAgentConfig, createAgentEnv } from "./agents-support.ts";

const REPORT = { result: { outcome: "done", summary: "Wrote it", concerns: [] } };
const createVerdictReply = (verdict: string, met: boolean) => ({
  result: {
    verdict,
    summary: "Say it twice",
    criteria: [{ criterion: "part 1 works", met, evidence: "a.txt" }],
    findings: [],
  },
});

test.each(AGENT_CLI_NAMES)(
  "%s completes an item after a repair and a rework, and the run's usage matches the model server's",
  async (use) => {
    // The first approval has an unmet criterion, so it matches the schema but is invalid.
    const verdicts = [
      createVerdictReply("approve", false),
      createVerdictReply("changes_requested", false),
      createVerdictReply("approve", true),
    ];
    const workerScript = createReplySequence(
      { shell: "echo hello >> a.txt" },
      { board: "board_post", input: { text: "It is a.txt" } },
      REPORT,
    );
    const isReview = ({ prompts }: { prompts: string[] }) => prompts[0].includes("Your role: reviewer");
    const model = await startModelServer((request) =>
      isReview(request) ? (verdicts.shift() ?? REPORT) : workerScript(request),
    );
    onTestFinished(model.close);
    const local = createLocalRepo({
      definition: { agents: { default: createAgentConfig(use, model.url) }, sandbox: "on", verify: "cat README.md" },
      files: { "AGENTS.md": "Keep lines short." },
      env: createAgentEnv(use, model.url),
    });

    const { code, items, usage } = await local.run();
    expect({ code, items }).toMatchObject({ code: 0, items: [{ status: "done", attempts: 2 }] });
    expect(local.git("show", `${items[0].branch}:a.txt`)).toBe("hello\nhello");
    expect(local.git("diff", "--name-only", "main", items[0].branch)).toBe("a.txt");
    expect(usage.total).toMatchObject(model.served);
    expect(Object.keys(usage.by_tag).sort()).toEqual([`${use}:workflow:reviewer`, `${use}:workflow:worker`]);

    const rework = model.requests.findLast((request) => !isReview(request));
    expect(rework?.prompts).toEqual([
      expect.stringContaining("Keep lines short."),
      expect.stringContaining("Say it twice"),
    ]);
    expect(rework?.outputs.at(-1)).toContain("Posted.");
    expect(model.requests.filter(isReview).map(({ prompts }) => prompts.length)).toEqual([1, 2, 3]);
    expect(model.unknown).toEqual([]);
  },
);

test("the action's installer yields a working CLI, even with npm's ignore-scripts set", async () => {
  const env = {
    ...process.env,
    PATH: `${join(process.execPath, "..")}:/usr/bin:/bin`,
    npm_config_ignore_scripts: "true",
  };
  const provided = await installAgentTools(
    { agents: { default: { use: "claude" } }, sandbox: true },
    env,
    createScratchDirectory(),
  );
  expect(await getCliVersion("claude", { PATH: provided.PATH, HOME: createScratchDirectory() })).toBe(
    packages.claude.version,
  );
});
