import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { removePath } from "./files.ts";
import type { Turn } from "./request.ts";

const RETENTION_MS = 14 * 24 * 60 * 60 * 1000;

/**
 * Returns the directory for a turn's session (`root`) and a random id that is valid as long as that directory exists
 * (`place`). Each stage of each item has its own directory, so a worker can neither read a reviewer's session nor leave
 * settings for it. The directory is emptied unless the turn resumes the session in it.
 */
export function prepareStateDirectory({ agent, role, stage, item, session, confinement }: Turn): {
  place: string;
  root: string;
} {
  const { home, worktree, sandbox } = confinement;
  const sessionsDirectory = join(home, "sessions");
  const ownerKey = JSON.stringify([agent.base_url, role, stage, item?.id, worktree, sandbox]);
  const root = join(
    sessionsDirectory,
    `${agent.use}-${createHash("sha256").update(ownerKey).digest("hex").slice(0, 12)}`,
  );
  const idFile = join(root, "place");
  const now = new Date();
  if (session && existsSync(idFile) && readFileSync(idFile, "utf8") === session.place) {
    utimesSync(root, now, now);
    return { place: session.place, root };
  }
  mkdirSync(sessionsDirectory, { recursive: true, mode: 0o700 });
  for (const directory of readdirSync(sessionsDirectory).map((name) => join(sessionsDirectory, name))) {
    if (directory === root || statSync(directory).mtimeMs < now.getTime() - RETENTION_MS) removePath(directory);
  }
  const directoryId = randomUUID();
  mkdirSync(root);
  writeFileSync(idFile, directoryId);
  return { place: directoryId, root };
}
