// Follows docs/getting-started.md, "On your machine", with the real Claude Code in the sandbox and a scripted model.
import { writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { commitAll, createTempDirectory, createTempRepository, runGit } from "../init/temp-directory.ts";
import { createReplySequence, startModelServer } from "../support/model-server.ts";
import { startProcess } from "../support/process.ts";
import { createItemSpec } from "../support/simulate-engine.ts";

const CRITERION = "double(2) is 4";
const PROJECTS = {
  Node: {
    files: {
      "package.json": '{ "name": "sums", "type": "module", "scripts": { "test": "node --test" } }',
      "sums.test.js": 'import "./sums.js";\n',
      "sums.js": "",
    },
    work: "echo 'export const double = (n) => 2 * n;' >> sums.js && npm test",
    changed: "sums.js",
  },
  Python: {
    files: {
      "pyproject.toml": '[project]\nname = "sums"\nversion = "1"\n',
      "tests/test_sums.py": "import unittest, sums\nclass Sums(unittest.TestCase):\n    def test_import(self): pass\n",
      "sums.py": "",
    },
    work: "echo 'def double(n): return 2 * n' >> sums.py && python3 -m unittest discover -s tests",
    changed: "sums.py",
  },
};

function startScriptedModel(workCommand) {
  const criteria = [{ criterion: CRITERION, met: true, evidence: "Called it." }];
  return startModelServer((request) => {
    const hasSchemaField = (field) => request.raw.includes(`"${field}":{`);
    if (hasSchemaField("questions"))
      return {
        result: { questions: [], spec: "", items: [createItemSpec(1, { title: "Add double", criteria: [CRITERION] })] },
      };
    if (hasSchemaField("reopen")) return { result: { verdict: "all_done", summary: "All there.", reopen: [] } };
    if (hasSchemaField("findings")) return { result: { verdict: "approve", summary: "Good.", criteria, findings: [] } };
    return createReplySequence(
      { shell: workCommand },
      { result: { outcome: "done", summary: "Added double.", concerns: [] } },
    )(request);
  });
}

test.each(Object.entries(PROJECTS))(
  "a new user takes a %s project from init to a landed change",
  async (_, project) => {
    const server = await startScriptedModel(project.work);
    onTestFinished(server.close);
    const root = createTempRepository(project.files);
    const env = {
      PATH: [join(import.meta.dirname, "../../.tools/agents/bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(
        delimiter,
      ),
      HOME: createTempDirectory(),
      ANTHROPIC_API_KEY: "not-a-real-key",
      ANTHROPIC_BASE_URL: server.url,
    };
    const runMuster = async (...args) => {
      const { code, stdout, stderr } = await startProcess(
        [process.execPath, join(inject("dist"), "cli.js"), ...args],
        root,
        env,
      );
      expect(code, `muster ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
      return stdout;
    };

    await runMuster("init");
    commitAll(root);
    expect(await runMuster("doctor", "--local")).toMatch(/✓ sandbox.*✓ verify.*Ready\.\n$/s);
    writeFileSync(
      join(root, "plan.md"),
      `## Item 1: Add double\n- [ ] ${CRITERION}\n\n## Item 2 (depends_on: 1): Use it\n`,
    );
    expect(await runMuster("run", "--plan", "plan.md", "--local", "--dry-run")).toContain(
      "Critical path, by size: 1 → 2",
    );
    expect(server.requests).toEqual([]);
    expect(runGit(root, "for-each-ref", "--format=%(refname)")).toBe("refs/heads/main\n");

    const initialCommit = runGit(root, "rev-parse", "HEAD").trim();
    expect(await runMuster("run", "Add a function that doubles a number", "--local")).toContain(
      "Done: 1 of 1 item accepted",
    );
    expect(await runMuster("logs", "1")).toContain(`✓ ${CRITERION}`);
    expect(JSON.parse(await runMuster("usage", "--json")).total).toMatchObject(server.served);
    await runMuster("land");
    expect(runGit(root, "diff", "--name-only", initialCommit, "HEAD")).toBe(`${project.changed}\n`);
  },
);
