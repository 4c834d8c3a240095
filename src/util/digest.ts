import { createHash } from "node:crypto";

/** A short hash that the journal stores instead of content written to GitHub. */
export function computeDigest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 12);
}
