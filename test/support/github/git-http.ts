// git's smart HTTP protocol, with GitHub's authentication and push restrictions.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { GIT_ENV, readLooseRefs } from "./git.ts";
import { authenticateToken, hasPermission, requirePermission } from "./model/access.ts";
import { processRefChanges } from "./model/refs.ts";
import { type Caller, type GitHubState, type Repo, requireFound } from "./model/state.ts";

export const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs\?service=)?git-(upload-pack|receive-pack)$/;
const GIT_CONFIG = [
  "uploadpack.allowFilter=true",
  "uploadpack.allowAnySHA1InWant=true",
  "receive.hideRefs=refs/pull",
  "receive.autogc=false",
  "core.fsync=none",
];

function authenticateGitRequest(
  site: GitHubState,
  repo: Repo | undefined,
  authorization: string | undefined,
  isPush: boolean,
): Caller | undefined {
  if (!authorization && !isPush && repo && !repo.settings.private) return undefined;
  const [name, password] = Buffer.from(authorization?.split(" ")[1] ?? "", "base64")
    .toString()
    .split(":");
  const caller = authenticateToken(site, password || name);
  requirePermission(caller, requireFound(repo), "contents", isPush ? "write" : "read");
  return caller;
}

async function runGit(repo: Repo, service: string, flags: string[], input: Buffer, env): Promise<Buffer> {
  const hooks = env.REFUSE_REFS || env.REFUSE_WORKFLOWS ? [`core.hooksPath=${join(import.meta.dirname, "hooks")}`] : [];
  const settings = [...GIT_CONFIG, ...hooks].flatMap((setting) => ["-c", setting]);
  const child = spawn("git", [...settings, service, "--stateless-rpc", ...flags, repo.git.dir], {
    env: { ...GIT_ENV, ...env },
    stdio: ["pipe", "pipe", "ignore"],
  });
  child.stdin.on("error", () => {}).end(input);
  const [output] = await Promise.all([buffer(child.stdout), once(child, "close")]);
  return output;
}

const encodePktLine = (line: string) => `${(Buffer.byteLength(line) + 5).toString(16).padStart(4, "0")}${line}\n`;

/** Returns the lines of `input` up to its first flush packet. */
function decodePktLines(input: Buffer): string[] {
  const lines = [];
  let offset = 0;
  while (true) {
    const size = Number.parseInt(input.toString("latin1", offset, offset + 4), 16);
    if (!size) return lines;
    if (size > 4) lines.push(input.toString("utf8", offset + 4, offset + size).split(/[\0\n]/)[0]);
    offset += Math.max(size, 4);
  }
}

let capabilities: Buffer | undefined;

async function createRefAdvertisement(repo: Repo, service: string, env): Promise<Buffer> {
  const runAdvertisement = () => runGit(repo, service, ["--advertise-refs"], Buffer.alloc(0), env);
  if (service === "receive-pack" || !env.GIT_PROTOCOL.includes("version=2"))
    return Buffer.concat([Buffer.from(`${encodePktLine(`# service=git-${service}`)}0000`), await runAdvertisement()]);
  // A protocol version 2 advertisement lists no refs, so it can be cached.
  capabilities ??= await runAdvertisement();
  return capabilities;
}

function listRefs(repo: Repo, lines: string[]): string {
  const requestedPrefixes = lines.filter((line) => line.startsWith("ref-prefix ")).map((line) => line.slice(11));
  const prefixes = requestedPrefixes.length ? requestedPrefixes : ["HEAD", "refs/"];
  const main = `refs/heads/${repo.settings.defaultBranch}`;
  const target = lines.includes("symrefs") ? ` symref-target:${main}` : "";
  const head = prefixes.includes("HEAD") ? readLooseRefs(repo.git.dir, [main]).filter(([ref]) => ref === main) : [];
  const refs = [...head.map(([, sha]) => [`HEAD${target}`, sha]), ...readLooseRefs(repo.git.dir, prefixes)];
  return `${refs.map(([ref, sha]) => encodePktLine(`${sha} ${ref}`)).join("")}0000`;
}

async function receivePack(repo: Repo, caller: Caller, input: Buffer): Promise<Buffer> {
  const refs = decodePktLines(input).flatMap((line) => line.split(" ")[2] ?? []);
  const lacksWorkflowScope = !hasPermission(caller, repo, "workflows", "write");
  const kind = caller.kind === "user" ? "a Personal Access Token" : "a GitHub App";
  const env = { REFUSE_REFS: repo.settings.refuseRefs ?? "", REFUSE_WORKFLOWS: lacksWorkflowScope ? kind : "" };
  const report = await runGit(repo, "receive-pack", [], input, env);
  if (refs.length) repo.pushes.push({ login: caller.login, refs });
  processRefChanges(repo, caller);
  return report;
}

export async function serveGit(site: GitHubState, [, name, isAdvertisement, service], headers, body: Buffer) {
  const repo = site.repos.get(name.toLowerCase());
  const caller = authenticateGitRequest(site, repo, headers.authorization, service === "receive-pack");
  const env = { GIT_PROTOCOL: headers["git-protocol"] ?? "" };
  const createResponse = (kind, text) => ({
    status: 200,
    headers: { "content-type": `application/x-git-${service}-${kind}` },
    text,
  });
  if (isAdvertisement) return createResponse("advertisement", await createRefAdvertisement(repo, service, env));
  const input = headers["content-encoding"] === "gzip" ? gunzipSync(body) : body;
  if (service === "receive-pack") return createResponse("result", await receivePack(repo, caller, input));
  const lines = decodePktLines(input);
  return createResponse(
    "result",
    lines[0] === "command=ls-refs" ? listRefs(repo, lines) : await runGit(repo, service, [], input, env),
  );
}
