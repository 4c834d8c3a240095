import { expect, test } from "vitest";
import { openRepo } from "../../src/git/repo.ts";
import { createCommitFixture } from "./commit-fixture.ts";
import { createVerifyFixture } from "./support.ts";

const PASSED = { passed: true, flaky: false };
const SMUDGE_ONLY_FILTER = ["config", "filter.expand.smudge", "sed s/KEY/value/"];

test("a filter runs the user's copy of its script, not the worktree's", async () => {
  const { git, runShell, runTurn } = await createCommitFixture(`
    echo base64 >clean.sh; echo 'base64 -d' >smudge.sh; echo '*.enc filter=cipher' >.gitattributes; echo old >a.enc
    git config filter.cipher.clean 'sh clean.sh'
    git config filter.cipher.smudge 'sh "$(git rev-parse --show-toplevel)/smudge.sh"'`);
  const { change } = await runTurn(`echo 'touch "$HOME/executed"; cat' | tee clean.sh >smudge.sh; echo new >a.enc`);
  expect(atob(git("show", `${change.head.commit}:a.enc`))).toBe("new\n");
  await runTurn("grep -x new a.enc; touch other", { from: change.head.commit });
  runShell('test ! -e "$HOME/executed"');
});

test("a relative PATH entry of muster's git resolves against the user's directory", async () => {
  const { cwd, env } = await createVerifyFixture({});
  const repo = await openRepo(cwd, { ...env, PATH: `bin:${env.PATH}` });
  expect(repo.env.PATH.split(":")[0]).toBe(`${cwd}/bin`);
});

test("a file under a smudge-only filter enters the commit only if it was edited", async () => {
  const { runTurn } = await createCommitFixture(`
    git config filter.expand.smudge 'sed s/KEY/value/'; echo '*.conf filter=expand' >.gitattributes
    echo KEY | tee untouched.conf touched.conf >edited.conf`);
  const { change } = await runTurn("touch -d 2001-01-01 touched.conf; echo more >>edited.conf");
  expect(change.files).toEqual(["edited.conf"]);
});

test("verify sees a filtered file as unmodified until it modifies it", async () => {
  const fixture = await createVerifyFixture(
    {
      // An old index makes git compare contents, as it does for a file written in the same second as the index.
      verify: `touch -d 2001-01-01 .git/index; git diff --exit-code; grep value *.conf
        cp a.conf .git/copy; echo more >>a.conf; git diff --name-only; cp .git/copy a.conf`,
    },
    { ".gitattributes": "*.conf filter=expand\n", "a.conf": "KEY\n" },
    (local) => local.git(...SMUDGE_ONLY_FILTER),
  );
  const result = await fixture.verify(fixture.createCommit({ "it's new.conf": "KEY\n" }));
  expect(result).toMatchObject({ ...PASSED, output: "a.conf:value\nit's new.conf:value\na.conf" });
});

test("a FIFO that setup, verify or a reviewer leaves in place of git's metadata blocks nothing", async () => {
  const createFifos = "touch src/file; mkfifo src/.gitattributes src/.gitignore";
  const fixture = await createVerifyFixture(
    { setup: createFifos, verify: `rm -f src/.git*; ${createFifos}` },
    { "src/file": "text\n", ".gitattributes": "* text\n" },
  );
  await fixture.runTurn("rm .gitattributes; mkfifo .gitattributes");
  expect(await fixture.verify()).toMatchObject(PASSED);
});
