// Measures what it costs to give a sandboxed step only its own history.
import { join } from "node:path";
import { execa } from "execa";
import { openRepo } from "../src/git/repo.ts";
import { prepareHistory } from "../src/workspace/history.ts";
import { getWorktree } from "../src/workspace/worktree.ts";
import { createTempDirectory, measureMedian, measureMilliseconds, type Row } from "./project.ts";

const FILE_COUNT = 5000;
const COMMIT_COUNT = 20_000;

function formatCommit(index: number): string {
  const files = index === 0 ? Array.from({ length: FILE_COUNT }, (_, file) => file) : [(index * 7) % FILE_COUNT];
  const changes = files.map(
    (file) => `M 644 inline src/${file % 100}/${file}.txt\ndata <<END\n${`${file} line\n`.repeat(50)}${index}\nEND\n`,
  );
  return `commit refs/heads/main\ncommitter A <a@example.test> ${index + 1} +0000\ndata 0\n${changes.join("")}\n`;
}

export async function measureHistory(): Promise<Row[]> {
  const directory = createTempDirectory("history");
  const env = { PATH: process.env.PATH, HOME: directory };
  const git = execa({ cwd: directory, env, extendEnv: false });
  await git`git init -q -b main`;
  const input = Array.from({ length: COMMIT_COUNT }, (_, index) => formatCommit(index)).join("");
  await git({ input })`git fast-import --quiet`;
  const [base = "", ...commits] = (await git`git rev-list --reverse -n 10 main`).stdout.split("\n");
  const worktree = getWorktree(await openRepo(directory, env), join(directory, "slot"));
  const measureStep = (commit = base) =>
    measureMilliseconds(() => prepareHistory(worktree, [commit], { base, tags: [] }));
  const first = await measureStep();
  const later = await measureMedian(commits.length, () => measureStep(commits.shift()));
  return [
    [`first step, ${FILE_COUNT} files and ${COMMIT_COUNT} commits`, `${Math.round(first)} ms`, "sandbox off: none"],
    ["each later step on a new commit", `${Math.round(later)} ms`, "sandbox off: none", "under 100 ms", later < 100],
  ];
}
