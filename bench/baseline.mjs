// Runs the same workload with sandcastle: per item, a branch and a worktree, a worker that commits a file, and a
// reviewer.
import { createSandbox } from "@ai-hero/sandcastle";
import { noSandbox } from "@ai-hero/sandcastle/sandboxes/no-sandbox";

const [itemCount, concurrency] = process.argv.slice(2).map(Number);
const createAgent = (script) => ({
  name: "instant",
  env: {},
  captureSessions: false,
  buildPrintCommand: ({ prompt }) => ({ command: `${script}; echo '<promise>COMPLETE</promise>'`, stdin: prompt }),
  parseStreamLine: (text) => [{ type: "text", text }],
});

let lastId = 0;
async function processItems() {
  for (let id = ++lastId; id <= itemCount; id = ++lastId) {
    // sandcastle writes git's global configuration for each item, and fails on concurrent writes.
    const env = { GIT_CONFIG_GLOBAL: `${process.env.HOME}/gitconfig-${id}` };
    const sandbox = await createSandbox({ branch: `item-${id}`, sandbox: noSandbox({ env }) });
    const worker = createAgent(
      `cat >/dev/null; echo ${id} >item-${id}.txt; git add item-${id}.txt; git commit -qm ${id}`,
    );
    const { commits } = await sandbox.run({ agent: worker, prompt: "Work." });
    if (commits.length !== 1) throw new Error(`item ${id}: expected 1 commit, got ${commits.length}`);
    await sandbox.run({ agent: createAgent("cat >/dev/null"), prompt: "Review." });
    await sandbox.close();
  }
}
await Promise.all(Array.from({ length: concurrency }, processItems));
