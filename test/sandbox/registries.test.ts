import { expect, test } from "vitest";
import { fetchDownloadHosts } from "../../src/sandbox/registries/download-hosts.ts";
import { readRegistrySettings } from "../../src/sandbox/registries/settings.ts";
import { createScratchDirectory, writeFixtureFiles } from "../agents/support.ts";
import { startRecordingServer } from "../gateway/support.ts";

const listTestHosts = (text: string) => [...new Set(text.match(/\w+(?=\.test\b)/g))].sort();

test("the user's registries reach the sandbox, and no credential or unrelated URL does", () => {
  const HOME = createScratchDirectory();
  writeFixtureFiles(HOME, {
    ".npmrc":
      "registry=https://u:SECRET@npm.test/\n@a:registry=https://scope.test\n//npm.test/:_authToken=SECRET\nproxy=http://other.test",
    ".yarnrc": 'registry "https://classic.test"\n"//classic.test/:_authToken" SECRET',
    ".yarnrc.yml":
      "npmAuthToken: SECRET\nnpmScopes: { a: { npmRegistryServer: 'https://berry.test', npmAuthToken: SECRET } }",
    ".config/pip/pip.conf":
      "[global]\nproxy = http://u:SECRET@other.test\nextra-index-url =\n  https://SECRET@pip.test/simple\n  https://extra.test/?key=SECRET",
    ".config/uv/uv.toml":
      'publish-url = "https://other.test"\n[[index]]\nurl = "https://u:SECRET@uv.test"\npassword = "SECRET"',
    ".cargo/config.toml": '[registries.a]\nindex = "sparse+https://cargo.test/"\ntoken = "SECRET"\n[env]\nA = "SECRET"',
    ".config/go/env": "GOPROXY=https://u:SECRET@go.test,direct\nGOAUTH=SECRET",
    ".m2/settings.xml": `<settings><servers><server><password>SECRET</password></server></servers>
      <mirrors><!-- <mirror><url>https://other.test</url></mirror> --><mirror><url>https://maven.test</url></mirror></mirrors>
      <profiles><profile><properties><id>SECRET</id></properties><repositories><repository><url>https://profile.test</url></repository></repositories></profile></profiles></settings>`,
  });
  const env = { HOME, UV_INDEX: "a=https://u:SECRET@variable.test", PIP_INDEX_URL: "https://path.test/known-token/" };
  const projectFiles = new Map([
    [
      "build.gradle.kts",
      'repositories { maven { url = uri("https://gradle.test") } }\npom { url = "https://other.test" }',
    ],
    ["pyproject.toml", '[project.urls]\nhome = "https://other.test"\n[[tool.uv.index]]\nurl = "https://project.test"'],
    ["uv.toml", "not = [valid"],
  ]);
  const { registries, ...inside } = readRegistrySettings(env, projectFiles, ["known-token"]);
  const userHosts = "berry cargo classic extra go maven npm pip profile scope uv variable".split(" ");
  expect(listTestHosts(JSON.stringify(inside))).toEqual(userHosts);
  expect(JSON.stringify(inside)).not.toMatch(/SECRET|known-token/);
  expect(listTestHosts(JSON.stringify(registries))).toEqual([...userHosts, "gradle", "path", "project"].sort());
});

test("a registry's download hosts are read from its index", async () => {
  const documents = {
    "/simple/pip/": '<a href="https://files.test/pip.whl#sha256=0">https://other.test</a><a href="../../local.whl">',
    "/config.json": '{"dl": "https://static.test/crates", "api": "https://other.test"}',
  };
  const { url } = await startRecordingServer((request, response) => response.end(documents[request.url]));
  expect(await fetchDownloadHosts({ url: `${url}/simple`, protocol: "pypi" }, {})).toEqual(["files.test:443"]);
  expect(await fetchDownloadHosts({ url, protocol: "cargo" }, {})).toEqual(["static.test:443"]);
});
