import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { pushRefs } from "../../src/git/remote.ts";
import { openMirror } from "../../src/git/repo.ts";

const FAKE_GIT_SCRIPT = `#!/bin/sh
case "$*" in *" push "*) ;; *) exit 0 ;; esac
[ -e tried ] && exit 0
: > tried
printf 'To server\\n!\\tabc:refs/heads/a\\t[remote rejected] (%s)\\n' "$REASON"
exit 1
`;

test.each([
  ["Unable to determine if workflow can be created or updated due to timeout; `workflows` scope may be required.", 0],
  ["refusing to allow a GitHub App to create or update workflow", 1],
])("a push that is rejected once with '%s' returns %i rejections", async (REASON, expectedRejections) => {
  const directory = mkdtempSync(join(tmpdir(), "muster-push-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  mkdirSync(join(directory, "bin"));
  writeFileSync(join(directory, "bin", "git"), FAKE_GIT_SCRIPT, { mode: 0o755 });
  const remote = { url: "server", token: async () => "t" };
  const repo = await openMirror(directory, { PATH: join(directory, "bin"), REASON }, remote);
  expect((await pushRefs(repo, remote, [{ name: "refs/heads/a", from: null, to: "abc" }])).size).toBe(
    expectedRejections,
  );
});
