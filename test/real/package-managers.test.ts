// Each package manager on PATH installs from a registry that only the user's own configuration names. The test's proxy
// on loopback serves every host, so nothing is resolved.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { describe, expect, onTestFinished, test } from "vitest";
import { runCommand } from "../../src/sandbox/command.ts";
import { loadRegistries } from "../../src/sandbox/registries/registries.ts";
import { findProgram, getVersionManagerEnv } from "../../src/sandbox/toolchains.ts";
import { createMemoryHostStore, createSandboxNetwork } from "../../src/steps/network.ts";
import { createAgentFixture, createScratchDirectory, writeFixtureFiles } from "../agents/support.ts";
import { startRecordingServer } from "../gateway/support.ts";

const REGISTRY = "http://registry.test";
const WITH_PASSWORD = "http://user:user-password@registry.test";
const COORDINATES = "<groupId>g</groupId><artifactId>tiny</artifactId><version>1</version>";
const createPom = (body: string) =>
  `<project><modelVersion>4.0.0</modelVersion>${body}<packaging>pom</packaging></project>`;
const createManifest = (name: string) => `[package]\nname = "${name}"\nversion = "1.0.0"\n`;

function createArchive(format: "tgz" | "zip", files: Record<string, string>) {
  const cwd = createScratchDirectory();
  writeFixtureFiles(cwd, files);
  const git = (...args) => execFileSync("git", args, { cwd, env: { PATH: process.env.PATH } });
  git("init", "-q");
  git("add", "-A");
  return git("archive", `--format=${format}`, String(git("write-tree")).trim());
}

function createRegistryFiles() {
  const tarball = createArchive("tgz", { "package/package.json": '{"name":"tiny","version":"1.0.0"}' });
  const crate = createArchive("tgz", { "tiny-1.0.0/Cargo.toml": createManifest("tiny"), "tiny-1.0.0/src/lib.rs": "" });
  const computeHash = (algorithm, bytes) => createHash(algorithm).update(bytes).digest("hex");
  const dist = { tarball: `${REGISTRY}/tiny/-/tiny-1.0.0.tgz`, shasum: computeHash("sha1", tarball) };
  const versions = { "1.0.0": { name: "tiny", version: "1.0.0", dist } };
  const wheelLink = '<a href="http://files.test/tiny-1.0-py3-none-any.whl">tiny-1.0-py3-none-any.whl</a>';
  return {
    "/tiny": { name: "tiny", "dist-tags": { latest: "1.0.0" }, versions, time: { "1.0.0": "2020-01-01T00:00:00Z" } },
    "/tiny/-/tiny-1.0.0.tgz": tarball,
    "/simple/pip/": wheelLink,
    "/simple/tiny/": wheelLink,
    "/tiny-1.0-py3-none-any.whl": createArchive("zip", {
      "tiny-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n",
      "tiny-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
      "tiny-1.0.dist-info/RECORD": "",
    }),
    "/config.json": { dl: "http://files.test" },
    "/ti/ny/tiny": { name: "tiny", vers: "1.0.0", deps: [], features: {}, cksum: computeHash("sha256", crate) },
    "/tiny/1.0.0/download": crate,
    "/tiny.test/@v/v1.0.0.info": { Version: "v1.0.0" },
    "/tiny.test/@v/v1.0.0.mod": "module tiny.test\n",
    "/tiny.test/@v/v1.0.0.zip": createArchive("zip", { "tiny.test@v1.0.0/go.mod": "module tiny.test\n" }),
    "/g/tiny/1/tiny-1.pom": createPom(COORDINATES),
  };
}

const NPM = {
  userFiles: { ".npmrc": `registry=${WITH_PASSWORD}/\n//registry.test/:_authToken=user-password\n` },
  projectFiles: { "package.json": '{"dependencies":{"tiny":"1.0.0"}}' },
  download: ".tgz",
};
const createGradleScript = (repository: string) => `repositories { ${repository} }
  configurations { a }; dependencies { a "g:tiny:1@pom" }; println configurations.a.files`;
const MANAGERS = [
  { program: "npm", command: "npm install --no-audit --fetch-retries 0", ...NPM, defaultHost: "registry.npmjs.org" },
  { program: "pnpm", command: "pnpm install", ...NPM, defaultHost: "registry.npmjs.org" },
  {
    program: "yarn",
    command: "yarn install",
    ...NPM,
    userFiles: {
      ".yarnrc": `registry "${WITH_PASSWORD}"\n`,
      ".yarnrc.yml": `npmRegistryServer: ${REGISTRY}\nnpmAuthToken: user-password\nunsafeHttpWhitelist: [registry.test]\n`,
    },
    defaultHost: "registry.yarnpkg.com",
  },
  {
    program: "pip",
    command: "pip download --retries 0 tiny",
    userFiles: {
      ".config/pip/pip.conf": `[global]\nindex-url = ${WITH_PASSWORD}/simple\ntrusted-host = registry.test\n`,
    },
    download: ".whl",
    defaultHost: "pypi.org",
  },
  {
    program: "uv",
    command: "uv pip install --no-python-downloads --target out tiny",
    userFiles: { ".config/uv/uv.toml": `[[index]]\nurl = "${WITH_PASSWORD}/simple"\ndefault = true\n` },
    download: ".whl",
    defaultHost: "pypi.org",
  },
  {
    program: "cargo",
    command: "cargo fetch",
    userFiles: {
      ".cargo/config.toml": `[source.crates-io]\nreplace-with = "a"\n[registries.a]\nindex = "sparse+${REGISTRY}/"\ntoken = "user-password"\n`,
    },
    projectFiles: { "Cargo.toml": `${createManifest("a")}[dependencies]\ntiny = "1"\n`, "src/lib.rs": "" },
    download: "/download",
    defaultHost: "index.crates.io",
  },
  {
    program: "go",
    command: "go mod download -modcacherw tiny.test@v1.0.0",
    userFiles: { ".config/go/env": `GOPROXY=${WITH_PASSWORD}\nGOSUMDB=off\n` },
    download: ".zip",
    defaultHost: "proxy.golang.org",
  },
  {
    program: "mvn",
    command: "mvn --batch-mode validate",
    userFiles: {
      ".m2/settings.xml": `<settings><servers><server><id>a</id><password>user-password</password></server></servers>
        <mirrors><mirror><id>a</id><mirrorOf>central</mirrorOf><url>${REGISTRY}</url></mirror></mirrors></settings>`,
    },
    projectFiles: { "pom.xml": createPom(`<parent>${COORDINATES}</parent><artifactId>a</artifactId>`) },
    download: ".pom",
    defaultHost: "repo.maven.apache.org",
  },
  {
    program: "gradle",
    command: "gradle --no-daemon --quiet help",
    projectFiles: { "build.gradle": createGradleScript(`maven { url = "${REGISTRY}"; allowInsecureProtocol = true }`) },
    defaultProjectFiles: { "build.gradle": createGradleScript("mavenCentral()") },
    download: ".pom",
    defaultHost: "repo.maven.apache.org",
  },
];

/** Runs `command` with an agent's network, and stops it at a TLS tunnel through the user's proxy. */
async function runManager(command: string, userFiles = {}, projectFiles = {}) {
  const files = createRegistryFiles();
  const proxy = await startRecordingServer((request, response) => {
    const body = files[new URL(request.url, REGISTRY).pathname] ?? "";
    const isJson = body.constructor === Object;
    response.writeHead(body ? 200 : 404, { "content-type": isJson ? "application/json" : "text/html" });
    response.end(isJson ? JSON.stringify(body) : body);
  });
  const controller = new AbortController();
  const { signal } = controller;
  onTestFinished(() => controller.abort());
  proxy.server.on("connect", ({ url }) => url.endsWith(":443") && controller.abort());
  const toolEnv = { ...getVersionManagerEnv({ HOME: homedir() }), JAVA_HOME: process.env.JAVA_HOME };
  const fixture = createAgentFixture({
    sandbox: true,
    env: { ...toolEnv, HTTP_PROXY: proxy.url, HTTPS_PROXY: proxy.url },
  });
  writeFixtureFiles(fixture.user, userFiles);
  writeFixtureFiles(fixture.worktree, projectFiles);
  const registries = loadRegistries(fixture.confinement.env, new Map(Object.entries(projectFiles)), [], signal);
  const stepNetwork = { registries, baseHosts: createMemoryHostStore(""), refusedHosts: new Set() };
  const network = createSandboxNetwork({ definition: {}, network: stepNetwork, secrets: [] }, "agent");
  const confinement = { ...fixture.confinement, network };
  const fullCommand = `${command}; if grep -rl user-password ~; then exit 1; fi`;
  const result = await runCommand({
    command: fullCommand,
    confinement,
    allow: [],
    timeoutMs: 240_000,
    secrets: [],
    signal,
  });
  return { ...result, urls: proxy.requests.map(({ url }) => url) };
}

// The JVM's tools take over a minute together, so they run only with MUSTER_TEST_JVM=1.
const selectedManagers = MANAGERS.filter(
  ({ program }) => findProgram(program, process.env) && (process.env.MUSTER_TEST_JVM || !/mvn|gradle/.test(program)),
);

describe.each(selectedManagers)("$program", (manager) => {
  test("installs from the configured registry, without the user's password", async () => {
    const { passed, output, urls } = await runManager(manager.command, manager.userFiles, manager.projectFiles);
    expect(passed, output).toBe(true);
    expect(urls.filter((url) => url.endsWith(manager.download))).not.toEqual([]);
  });

  test("may tunnel to its default registry", async () => {
    const { output, urls } = await runManager(manager.command, {}, manager.defaultProjectFiles ?? manager.projectFiles);
    expect(urls, output).toContain(`${manager.defaultHost}:443`);
  });
});
