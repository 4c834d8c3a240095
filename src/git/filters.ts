// Git runs a filter in the root of the work tree. In a step's worktree, a command such as `sh tools/clean.sh` or
// `python -m module` would load an agent's files outside the sandbox, so it runs in the user's checkout instead.

/** The variable that names the working directory of filter commands. */
export const FILTER_DIRECTORY_VARIABLE = "MUSTER_FILTER_DIRECTORY";
export const FILTER_COMMAND_KEYS = "^filter\\..*\\.(clean|smudge|process)$";

const COMMAND_PREFIX = `cd "$${FILTER_DIRECTORY_VARIABLE}" || exit; export GIT_WORK_TREE="$PWD"; unset GIT_INDEX_FILE; `;
/** Git LFS loads no code from the work tree, and needs it to read the size of the file that it filters. */
const LFS_COMMAND = /^(\/\S*\/)?git[- ]lfs [\w %-]*$/;

/** Converts `git config -z` entries of filter commands to `key=value` settings that change directory first. */
export function buildFilterOverrides(entries: readonly string[]): string[] {
  return entries.map((entry) => {
    const [key, ...lines] = entry.split("\n");
    const command = lines.join("\n");
    return `${key}=${command === "" || LFS_COMMAND.test(command) ? "" : COMMAND_PREFIX}${command}`;
  });
}
