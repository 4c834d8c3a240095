// The worktree's own git lacks the user's filters: their commands may contain secrets, or need the keys in the real git
// directory. Without a substitute, it would report every filtered file as modified.

/**
 * Prints the stored form of a file that is unmodified since `.git` was created, and copies any other file. Git quotes
 * `%f`. `objects/info/alternates` is written once, after the checkout.
 */
function buildCleanCommand(commit: string): string {
  const isUnmodified = "find ./%f ! -cnewer .git/objects/info/alternates 2>/dev/null | grep -q .";
  return `${isUnmodified} && git cat-file blob ${commit}:%f 2>/dev/null || cat`;
}

/** Returns config sections with a substitute for each filter in `config`, whose entries start with their key. */
export function formatSubstituteFilters(config: readonly string[], commit: string): string[] {
  const names = new Set(config.flatMap((entry) => /^filter\.(.+)\.\w+(?:\n|$)/.exec(entry)?.[1] ?? []));
  return [...names].map(
    (name) => `[filter ${JSON.stringify(name)}]\nclean = ${buildCleanCommand(commit)}\nsmudge = cat\n`,
  );
}
