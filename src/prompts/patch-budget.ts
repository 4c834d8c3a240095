// Divides a size limit among the patches of a change's files, so that no file displaces another.
import { takeTextPrefix } from "../util/text.ts";

/** A shorter excerpt would contain little more than the patch's header. */
const MIN_SHARE_LENGTH = 500;
const TRUNCATION_NOTICE = "[the rest of this file's diff is omitted]\n";

interface Excerpt {
  text: string;
  isTruncated: boolean;
}

interface PatchBudget {
  addLine(fileIndex: number, line: string): void;
  /** Returns the excerpts by file index. Their total length is at most `maxLength`. */
  getExcerpts(): Map<number, Excerpt>;
}

/** Returns the largest per-file limit for which the total is at most `maxLength`. Short patches leave their surplus. */
function computeShare(lengths: number[], maxLength: number): number {
  let remainingLength = maxLength;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(remainingLength / (lengths.length - index));
    if (length > share) return Math.max(share, MIN_SHARE_LENGTH);
    remainingLength -= length;
  }
  return maxLength;
}

export function createPatchBudget(maxLength: number): PatchBudget {
  const patches = new Map<number, { prefix: string; length: number }>();
  let share = maxLength;
  let addedLength = 0;
  const updateShare = (): void => {
    const lengths = [...patches.values()].map(({ length }) => length);
    share = computeShare(lengths, maxLength);
    addedLength = 0;
  };
  return {
    addLine(fileIndex, line) {
      const patch = patches.get(fileIndex) ?? { prefix: "", length: 0 };
      patches.set(fileIndex, patch);
      const addition = `${line}\n`.slice(0, Math.max(share - patch.length, 0));
      patch.prefix += addition;
      patch.length += line.length + 1;
      addedLength += addition.length;
      // The share only decreases, so updating it early bounds the memory and does not change the result.
      if (addedLength > maxLength) updateShare();
    },
    getExcerpts() {
      updateShare();
      const excerpts = new Map<number, Excerpt>();
      let remainingLength = maxLength;
      for (const [fileIndex, { prefix, length }] of patches) {
        const isTruncated = length > share;
        const text = isTruncated ? truncatePatch(prefix, share) : prefix;
        if (text.length > remainingLength) continue;
        remainingLength -= text.length;
        excerpts.set(fileIndex, { text, isTruncated });
      }
      return excerpts;
    },
  };
}

function truncatePatch(patch: string, maxLength: number): string {
  const prefix = takeTextPrefix(patch, maxLength - TRUNCATION_NOTICE.length);
  return prefix.slice(0, prefix.lastIndexOf("\n") + 1) + TRUNCATION_NOTICE;
}
