import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { getErrorMessage, InputError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/**
 * Returns null if `path` does not exist. Reads at most `LIMITS.planBytes + 1` bytes, enough to reject an oversized
 * file.
 */
export async function readInputFile(directory: string, path: string): Promise<Uint8Array | null> {
  return buffer(createReadStream(resolve(directory, path), { end: LIMITS.planBytes })).catch((error) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return null;
    throw new InputError(`${path}: it cannot be read (${getErrorMessage(error)}).`);
  });
}
