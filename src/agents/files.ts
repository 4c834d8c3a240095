// An agent can write to its CLI's config directory, so any entry may be a symlink to the user's files, or a FIFO.
import { randomUUID } from "node:crypto";
import {
  chmodSync,
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { LIMITS } from "../util/limits.ts";

/** Returns the content of a regular file, or its last `LIMITS.lineBytes` bytes. Returns "" on any error. */
function readFileTail(file: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const { size } = fstatSync(descriptor);
    const buffer = Buffer.alloc(Math.min(size, LIMITS.lineBytes));
    return buffer.toString("utf8", 0, readSync(descriptor, buffer, 0, buffer.length, size - buffer.length));
  } catch {
    return "";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function parseJsonObject(text: string): Record<string, unknown> | undefined {
  const trimmed = text.trim();
  if (!trimmed.startsWith("{") || !trimmed.endsWith("}")) return undefined;
  try {
    return JSON.parse(trimmed);
  } catch {
    return undefined;
  }
}

export function readJsonObject(file: string): Record<string, unknown> | undefined {
  return parseJsonObject(readFileTail(file).replace(/^[ \t]*\/\/.*$/gm, ""));
}

/** Replaces `file` atomically by a rename, so a symlink at that path is never followed. */
export function replaceFile(file: string, content: string | object): void {
  const tempFile = join(dirname(file), `.${basename(file)}.${randomUUID()}`);
  const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
  try {
    writeFileSync(tempFile, text, { flag: "wx", mode: 0o600 });
    renameSync(tempFile, file);
  } finally {
    rmSync(tempFile, { force: true });
  }
}

/** Parses the JSON lines that contain `substring`, from the files under `directory` whose paths end in `pathSuffix`. */
export function readJsonRecords<Line>(directory: string, pathSuffix: string, substring: string): Line[] {
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    const path = join(directory, entry.name);
    if (entry.isDirectory()) return readJsonRecords<Line>(path, pathSuffix, substring);
    const lines = path.endsWith(pathSuffix) ? readFileTail(path).split("\n") : [];
    return lines.flatMap((line) => (line.includes(substring) && (parseJsonObject(line) as Line)) || []);
  });
}

/** Removes a file or directory recursively, regardless of the permissions that an agent set on it. */
export function removePath(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    chmodSync(path, 0o700);
    for (const name of readdirSync(path)) removePath(join(path, name));
  }
  rmSync(path, { recursive: true, force: true });
}
