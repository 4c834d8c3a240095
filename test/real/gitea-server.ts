// Runs a real Gitea on loopback, in a temporary directory.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { vi } from "vitest";

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await server[Symbol.asyncDispose]();
  return port;
}

/** If `retargets` is false, deleting a branch closes the pull requests that target it. */
export async function startGitea({ retargets }) {
  const directory = mkdtempSync(join(tmpdir(), "muster-gitea-"));
  const port = await findFreePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = {
    server: `HTTP_ADDR=127.0.0.1\nHTTP_PORT=${port}\nROOT_URL=${url}/\nDISABLE_SSH=true\nOFFLINE_MODE=true`,
    database: "DB_TYPE=sqlite3\nSQLITE_JOURNAL_MODE=WAL\nSQLITE_TIMEOUT=20000",
    security: "INSTALL_LOCK=true",
    "cron.update_checker": "ENABLED=false",
    actions: "ENABLED=false",
    repository: `ROOT=${join(directory, "repositories")}`,
    "repository.pull-request": `RETARGET_CHILDREN_ON_MERGE=${retargets}`,
  };
  const ini = Object.entries(settings).map(([section, lines]) => `[${section}]\n${lines}\n`);
  writeFileSync(join(directory, "app.ini"), ini.join(""));
  // Gitea refuses to run as root, and another user may not have access to this checkout.
  const binary = join(directory, "gitea");
  copyFileSync(resolve(".tools/conda/bin/gitea"), binary);
  chmodSync(directory, 0o755);
  const isRoot = process.getuid() === 0;
  if (isRoot) await execa("chown", ["-R", "65534:65534", directory]);
  const options = {
    cwd: directory,
    env: { PATH: "/usr/local/bin:/usr/bin:/bin", HOME: directory, USER: isRoot ? "nobody" : process.env.USER },
    ...(isRoot && { uid: 65534, gid: 65534 }),
  };
  const pathArgs = ["-w", directory, "-c", join(directory, "app.ini")];
  const runGitea = (commandLine: string) =>
    execa(binary, [...pathArgs, ...commandLine.split(" ")], { ...options, extendEnv: false });
  await runGitea("migrate");
  await runGitea(
    "admin user create --username dev --password devpass123 --email dev@example.test --must-change-password=false",
  );
  const { stdout } = await runGitea("admin user generate-access-token -u dev --scopes all --raw");
  const token = stdout.trim().split("\n").at(-1);
  const server = spawn(binary, [...pathArgs, "web"], { ...options, stdio: "ignore" });
  const exited = once(server, "exit");

  /** Returns the response status and the parsed body. */
  async function api(method: string, path: string, body?: object) {
    const headers = { authorization: `token ${token}`, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, data: /^[[{]/.test(text) ? JSON.parse(text) : text };
  }

  /** Gitea's API reports a commit's own id as the id of its tree, so this reads the server's repository. */
  async function readTreeId(repository: string, commit: string) {
    const gitDir = join(directory, "repositories", `${repository}.git`);
    return (await execa("git", ["--git-dir", gitDir, "rev-parse", `${commit}^{tree}`])).stdout;
  }

  async function stop() {
    server.kill("SIGKILL");
    await exited;
    rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    await vi.waitUntil(
      () =>
        fetch(`${url}/api/healthz`).then(
          ({ ok }) => ok,
          () => false,
        ),
      { timeout: 90_000, interval: 200 },
    );
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, token, api, readTreeId, stop };
}
