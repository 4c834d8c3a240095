import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { expect, onTestFinished, test, vi } from "vitest";
import { rawTextPlugin } from "../../scripts/raw-text-plugin.mjs";
import { runTurn } from "../../src/agents/turn.ts";
import { runCommand } from "../../src/sandbox/command.ts";
import { checkSandbox } from "../../src/sandbox/confine.ts";
import { createAgentFixture, createTestTurn, writeFixtureFiles } from "../agents/support.ts";
import { listProcessesInDirectory } from "./agents-support.ts";

const SYSTEM_PATH = `${join(process.execPath, "..")}:/usr/bin:/bin`;

function createSandboxFixture() {
  const fixture = createAgentFixture({ sandbox: true, env: { PATH: SYSTEM_PATH } });
  const settings = { confinement: fixture.confinement, allow: [] as string[], timeoutMs: 60_000, secrets: [] };
  const run = async (command: string, allow: string[] = []) =>
    (await runCommand({ ...settings, command, allow, signal: new AbortController().signal })).output;
  /** Bundles a program that runs `command` as muster would and prints its output. Returns the program's path. */
  const bundleProgram = async (command: string) => {
    const contents = `import { runCommand } from "../../src/sandbox/command.ts";
      const settings = ${JSON.stringify({ ...settings, command })};
      console.log((await runCommand({ ...settings, signal: new AbortController().signal })).output);`;
    const outfile = join(fixture.root, "muster.mjs");
    const stdin = { contents, resolveDir: import.meta.dirname };
    await build({ stdin, outfile, bundle: true, platform: "node", format: "esm", plugins: [rawTextPlugin] });
    return outfile;
  };
  return { ...fixture, env: fixture.confinement.env, run, bundleProgram };
}

test("bubblewrap runs here", async () => {
  await expect(checkSandbox({ PATH: SYSTEM_PATH })).resolves.toBeUndefined();
});

test("toolchains under the home directory work read-only, and adjacent files are hidden", async () => {
  const { user, root, env, run } = createSandboxFixture();
  const createCatScript = (path: string) => `#!/bin/sh\ncat ${path}\n`;
  const [nvm, cache] = [".nvm/versions/node/v20.1.0", "work/_tool/Python/3.12.1/x64"];
  writeFixtureFiles(user, {
    [`${nvm}/bin/nvm-tool`]: createCatScript(`${user}/${nvm}/share/data`),
    [`${nvm}/share/data`]: "nvm\n",
    [`${cache}/bin/cached-tool`]: createCatScript(`${user}/${cache}/data`),
    [`${cache}/data`]: "cache\n",
    ".pyenv/shims/pyenv-tool": '#!/bin/sh\nexec "$PYENV_ROOT/libexec/pyenv"\n',
    ".pyenv/libexec/pyenv": createCatScript('"$PYENV_ROOT/versions/3.12/data"'),
    ".pyenv/versions/3.12/data": "pyenv\n",
    ".cargo/bin/rust-tool": createCatScript('"$RUSTUP_HOME/toolchains/stable/data"'),
    ".rustup/toolchains/stable/data": "rustup\n",
    ".local/share/pipx/venvs/a/bin/linked-tool": createCatScript(`${user}/.local/share/pipx/venvs/a/pyvenv.cfg`),
    ".local/share/pipx/venvs/a/pyvenv.cfg": "pipx\n",
    "sdk/data": "named\n",
  });
  const privateFiles = [
    ".cargo/credentials.toml",
    ".local/share/keyrings/a",
    ".docker/config.json",
    ".npmrc",
    ".ssh/id",
  ];
  writeFixtureFiles(
    user,
    Object.fromEntries([...privateFiles, "work/other/.env", "../temporary"].map((name) => [name, "private"])),
  );
  for (const directory of [".local/bin", ".docker/bin"]) mkdirSync(join(user, directory));
  symlinkSync("../share/pipx/venvs/a/bin/linked-tool", join(user, ".local/bin/linked-tool"));
  const directories = [
    `${nvm}/bin`,
    `${cache}/bin`,
    ".pyenv/shims",
    ".cargo/bin",
    ".local/bin",
    ".docker/bin",
    "",
    "..",
  ];
  env.PATH = [...directories.map((directory) => join(user, directory)), "/", SYSTEM_PATH].join(":");
  Object.assign(env, { SDK: join(user, "sdk"), EVERYTHING: user });

  const tools = 'nvm-tool; cached-tool; pyenv-tool; rust-tool; linked-tool; cat "$SDK/data"';
  expect(await run(tools, ["SDK"])).toBe("nvm\ncache\npyenv\nrustup\npipx\nnamed");
  expect(await run(`grep -rlx private ${root} || echo none`, ["SDK", "EVERYTHING"])).toBe("none");
  expect(await run(`touch ${user}/.cargo/bin/cargo`)).toContain("Read-only file system");
});

test("an agent can read what setup wrote to HOME, and cannot persist settings there", async () => {
  const fixture = createSandboxFixture();
  await fixture.run(
    "cd; mkdir -p .m2 .config .local/share; echo jar > .m2/a; echo mine > .gitconfig; ln -s /etc .link",
  );
  const writeCommand =
    "mkdir .local/bin; for f in .gitconfig .npmrc .config/a .local/bin/a .m2/b; do echo new > $f; done";
  const run = `cat ~/.m2/a > seen; cd; ${writeCommand}; echo '{"result":{}}'`;
  expect((await runTurn(createTestTurn(fixture, { agent: { use: "command", run } }).turn)).answer).toEqual({
    value: {},
  });
  expect(await fixture.run("cat seen; cd; grep -r . . | sort")).toBe(
    "jar\n./.gitconfig:mine\n./.m2/a:jar\n./.m2/b:new",
  );
});

test("TLS works inside, with the system's certificates and the user's own", async () => {
  const { user, env, run } = createSandboxFixture();
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  const files = ["-keyout", "key.pem", "-out", "cert.pem"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files], {
    cwd: user,
    stdio: "pipe",
  });
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => readFileSync(join(user, name)));
  const server = createServer({ key, cert }, (_, response) => response.end("trusted"));
  await once(server.listen(0, "localhost"), "listening");
  onTestFinished(() => void server.close());
  Object.assign(env, { SERVER_URL: `https://localhost:${Object(server.address()).port}` });
  const fetchCommand = `node -e 'fetch(process.env.SERVER_URL).then((r) => r.text()).then(console.log)'`;
  expect(await run(fetchCommand, ["SERVER_URL"])).toMatch(/self.signed/);
  Object.assign(env, { NODE_EXTRA_CA_CERTS: join(user, "cert.pem") });
  expect(await run(`${fetchCommand}; ls ${user}`, ["SERVER_URL"])).toBe("trusted\ncert.pem");
  const checksumCommand = "cat /etc/ssl/certs/ca-certificates.crt /etc/hosts /etc/nsswitch.conf | cksum";
  expect(await run(checksumCommand)).toBe(execFileSync("sh", ["-c", checksumCommand], { encoding: "utf8" }).trim());
});

test("a resolv.conf that links into /run, as on Ubuntu, is readable, and the rest of /run is not", async () => {
  const { root, bundleProgram } = createSandboxFixture();
  writeFixtureFiles(root, {
    "run/systemd/resolve/stub-resolv.conf": "nameserver 127.0.0.53\n",
    "run/secrets/a": "",
    "etc/hosts": "",
  });
  symlinkSync("../run/systemd/resolve/stub-resolv.conf", join(root, "etc/resolv.conf"));
  const ubuntuMounts = ["--dev-bind", "/", "/", "--bind", `${root}/etc`, "/etc", "--bind", `${root}/run`, "/run"];
  const muster = await bundleProgram("cat /etc/resolv.conf; ls /run");
  const { stdout } = await promisify(execFile)("bwrap", [...ubuntuMounts, process.execPath, muster]);
  expect(stdout).toBe("nameserver 127.0.0.53\nmuster\nsystemd\n");
});

test("a child that leaves its process group and clears its environment still exits when muster is killed", async () => {
  const { worktree, bundleProgram } = createSandboxFixture();
  const muster = spawn(process.execPath, [await bundleProgram("setsid env -i sleep 600 & touch ready; wait")]);
  onTestFinished(() => void muster.kill("SIGKILL"));
  await vi.waitFor(() => expect(existsSync(join(worktree, "ready"))).toBe(true), 30_000);
  expect(listProcessesInDirectory(worktree)).not.toEqual([]);
  muster.kill("SIGKILL");
  await vi.waitFor(() => expect(listProcessesInDirectory(worktree)).toEqual([]), 10_000);
});

test("a self-hosted runner under /opt exposes its tool cache, but not its credentials or other checkouts", async () => {
  const { root, env, bundleProgram } = createSandboxFixture();
  const tools = "runner/_work/_tool/node/20.1.0/x64/bin";
  const runnerFiles = ["runner/.runner", "runner/.credentials", "runner/_work/_temp/a", "runner/_work/other/other/a"];
  writeFixtureFiles(
    join(root, "opt"),
    Object.fromEntries([...runnerFiles, "browser/a", `${tools}/a`].map((name) => [name, ""])),
  );
  Object.assign(env, { RUNNER_TEMP: "/opt/runner/_work/_temp", PATH: `/opt/${tools}:${SYSTEM_PATH}` });
  // Node itself may be under /opt, as on a hosted runner.
  const node = join(root, "node");
  writeFixtureFiles(root, { node: "" });
  const runnerMounts = ["--dev-bind", "/", "/", "--bind", process.execPath, node, "--bind", `${root}/opt`, "/opt"];
  const { stdout } = await promisify(execFile)("bwrap", [
    ...runnerMounts,
    node,
    await bundleProgram("find /opt -type f | sort"),
  ]);
  expect(stdout).toBe(`/opt/browser/a\n/opt/${tools}/a\n`);
});

test("a program that updates itself during a run is still found", async () => {
  const { user, env, run } = createSandboxFixture();
  mkdirSync(join(user, ".local/bin"), { recursive: true });
  env.PATH = `${user}/.local/bin:${SYSTEM_PATH}`;
  for (const version of ["1", "2"]) {
    writeFixtureFiles(user, { [`.local/share/cli/${version}`]: `#!/bin/sh\necho ${version}` });
    execFileSync("ln", ["-sf", `${user}/.local/share/cli/${version}`, `${user}/.local/bin/cli`]);
    expect(await run("cli")).toBe(version);
  }
});
