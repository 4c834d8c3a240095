import { expect, test } from "vitest";
import { createCommitFixture } from "./commit-fixture.ts";

const CIPHER_FILTER = `
  git config filter.cipher.clean base64; git config filter.cipher.smudge 'base64 -d'; git config filter.cipher.required true
  echo '*.enc filter=cipher' >>.gitattributes`;
const ADD_SUBMODULE = `
  git init -q ../library; echo old >../library/file; echo '*.o' >../library/.gitignore; git -C ../library add .
  git -C ../library -c user.name=a -c user.email=a@b commit -qm Begin
  git -c protocol.file.allow=always submodule add -q "$PWD/../library" lib`;

test("only the repository's ignore rules exclude a file, and the change lists what they excluded", async () => {
  const { runTurn } = await createCommitFixture(
    `
    echo settings.json >.git/info/exclude; echo '*.sql' >../global-ignore; git config core.excludesFile "$PWD/../global-ignore"
    printf '%s\\n' '*.log' build/ deps/ fixtures/ .env >.gitignore; echo tracked >.env; git add -f .env`,
    { setup: "mkdir deps; touch deps/lib setup.log" },
  );
  const { change } = await runTurn(
    `mkdir build fixtures logs __pycache__ node_modules
    touch schema.sql settings.json forced.log stray.log logs/a.log build/out fixtures/forced __pycache__/a.pyc node_modules/a
    git add -A; git add -f forced.log fixtures/forced; git rm -q --cached .env`,
  );
  expect(change.files).toEqual([".env", "fixtures/forced", "forced.log", "schema.sql", "settings.json"]);
  expect(change.ignored).toEqual(["build/", "logs/a.log", "stray.log"]);
});

test("names and contents that are not UTF-8 are kept, in a commit and in a patch", async () => {
  const name = `"$(printf 'caf\\351/\\303\\251\\377')"`;
  const { git, runShell, runTurn, patchFile } = await createCommitFixture(
    `mkdir "$(dirname ${name})"; echo old >${name}`,
  );
  const edit = `printf 'na\\357ve\\n' >${name}; echo new >${name}2`;
  const { change } = await runTurn(edit);
  expect(git("diff", "--name-status", "main", change.head.commit)).toBe(
    'M\t"caf\\351/\\303\\251\\377"\nA\t"caf\\351/\\303\\251\\3772"',
  );
  await runTurn(`${edit}; ln -s ../outside link`);
  expect(runShell(`git apply ${patchFile}; rm link; git add -A; git write-tree`)).toBe(change.head.tree);
});

test("an executable bit is kept although core.fileMode is false", async () => {
  const { git, runTurn } = await createCommitFixture("git config core.fileMode false; touch old.sh staged.sh");
  const { change } = await runTurn("touch new.sh; chmod +x old.sh new.sh; git update-index --chmod=+x staged.sh");
  expect(git("ls-tree", "--format=%(objectmode)", change.head.tree, "new.sh", "old.sh", "staged.sh")).toBe(
    "100755\n100755\n100755",
  );
});

test("filters and line endings apply to edited files, and no other file enters the commit", async () => {
  const { git, runTurn } = await createCommitFixture(`
    printf 'a\\r\\n' >legacy.txt; git add legacy.txt; git commit -qm 'Before the attributes'
    ${CIPHER_FILTER}
    git config filter.salt.clean 'echo $$; cat'; git config filter.salt.smudge 'tail -n +2'
    printf '%s\\n' '*.txt text' '*.bat eol=crlf' '*.salted filter=salt' >>.gitattributes
    for name in edited.enc restored.enc reverted.enc a.salted run.bat; do echo "first $name" >$name; done
    git add .gitattributes *.enc *.salted *.bat; git commit -qm First; echo second >reverted.enc
    git update-index --assume-unchanged legacy.txt`);
  const { change } = await runTurn(`
    touch -d 2001-01-01 legacy.txt a.salted; echo new >edited.enc; printf 'new\\r\\n' >run.bat
    echo trial >>restored.enc; git checkout -- restored.enc; git checkout HEAD~1 -- reverted.enc`);
  expect(change.files).toEqual(["edited.enc", "reverted.enc", "run.bat"]);
  const readStored = (path) => git("show", `${change.head.commit}:${path}`);
  expect([atob(readStored("edited.enc")), atob(readStored("reverted.enc"))]).toEqual(["new\n", "first reverted.enc\n"]);
  expect(git("cat-file", "-s", `${change.head.commit}:run.bat`)).toBe("4");
});

test("a link to node_modules stays out, and a link inside the repository is committed", async () => {
  const { runTurn } = await createCommitFixture("echo node_modules/ >.gitignore");
  const { change } = await runTurn(`mkdir app; ln -s "$HOME/repo/node_modules" .; ln -s ../node_modules app/
    ln -s ../README.md app/readme; ln -s /dev/null null; git add -A`);
  expect(change.files).toEqual(["app/readme", "null"]);
});

test("a change that a commit cannot hold is withheld, and each path is named", async () => {
  const { git, runTurn } = await createCommitFixture(`${CIPHER_FILTER}; echo 'colour=green, size=2' >settings.enc`);
  const { failure } = await runTurn(`
    dd if=/dev/zero of=core.42 bs=1048576 count=0 seek=110 2>/dev/null; ln -s "$HOME/repo/vendor" vendor
    rm README.md; mkfifo README.md; mkdir .GIT; touch .GIT/x
    echo trial >>settings.enc; git checkout -- settings.enc; echo more >>settings.enc`);
  expect(failure.kind).toBe("withheld");
  for (const pattern of [
    /too large[^;]*: core.42/,
    /symlink[^;]*: vendor/,
    /cannot read[^;]*: README.md/,
    /not allow[^;]*: .GIT\/x/,
    /encrypted[^;]*: settings.enc/,
  ])
    expect(failure.message).toMatch(pattern);
  expect(git("cat-file", "--batch-all-objects", "--batch-check=%(objectsize)")).not.toContain(String(110 * 2 ** 20));
});

test("an edit in a submodule withholds the change, and is in the patch", async () => {
  const { runShell, runTurn, patchFile } = await createCommitFixture(ADD_SUBMODULE);
  expect((await runTurn("touch lib/file.o new")).change.files).toEqual(["new"]);
  const moved = await runTurn('git update-index --cacheinfo "160000,$(git rev-parse HEAD),lib"');
  expect(moved.failure.message).toMatch(/changes a submodule.*: lib\./);
  const { failure } = await runTurn("echo edited >lib/file");
  expect(failure.message).toMatch(/changes a submodule.*: lib\/file\./);
  expect(runShell(`git apply ${patchFile}; cat lib/file`)).toBe("edited");
});

test("a file written into a submodule that the clone has not fetched withholds the change", async () => {
  const { runShell, runTurn } = await createCommitFixture(ADD_SUBMODULE);
  runShell("git submodule deinit -q -f lib; rm -rf .git/modules");
  const fetchSubmodule = "git -c protocol.file.allow=always submodule update -q --init";
  expect((await runTurn("touch lib/new")).failure.message).toContain(": lib/new.");
  expect((await runTurn(`${fetchSubmodule}; touch new`)).change.files).toEqual(["new"]);
  expect((await runTurn(`${fetchSubmodule}; echo edited >lib/file`)).failure.message).toContain(": lib/file.");
});
