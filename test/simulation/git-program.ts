// Replaces execa in the bundle, so that the real replay, adopt and probe steps run on the in-memory commits.
import { type Clone, CONFLICT_MARKER, joinWithNewlines } from "./commits.ts";

const joinNulTerminated = (parts: string[]) => parts.map((part) => `${part}\0`).join("");

/** Each handler returns git's stdout and an optional exit code, which defaults to 0. */
const COMMANDS: Record<string, (clone: Clone, names: string[], options) => [string, number?]> = {
  var: () => ["muster <muster@example.test> 0 +0000"],
  "cat-file": ({ commits, has }, _, { input }) => {
    const [, name, parentSuffix] = /^(\w+)(\^)?\^\{commit\}/.exec(input);
    const found = has(name) && commits.at(parentSuffix ? commits.commit(name).parents[0] : name);
    return [found ? `${found.commit}\n${found.tree}\n` : `${name} missing\n`];
  },
  "commit-tree": ({ commits, take }, [tree, ...parents], { input, env }) => {
    const sha = commits.commitTree(tree, parents, env.GIT_AUTHOR_NAME, input);
    take(sha);
    return [sha];
  },
  "diff-tree": ({ commits }, [from, to]) => [joinNulTerminated(commits.listChangedPaths(from, to))],
  "merge-base": ({ commits }, names, { flags }) => {
    const isAncestor = (a, b) => commits.getAncestors(b).has(a);
    if (flags.includes("--is-ancestor")) return ["", isAncestor(names[0], names[1]) ? 0 : 1];
    if (!flags.includes("--independent")) return [commits.mergeBase(names[0], names[1])];
    return [names.filter((a) => !names.some((b) => a !== b && isAncestor(a, b))).join("\n")];
  },
  "merge-tree": ({ commits }, [ours, theirs]) => {
    const { tree, conflicts } = commits.mergeTrees(commits.mergeBase(ours, theirs), ours, theirs);
    return [joinNulTerminated([tree, ...conflicts]), Math.min(conflicts.length, 1)];
  },
  grep: ({ commits }, [tree], { flags }) => {
    const paths = flags
      .slice(flags.indexOf("--") + 1)
      .filter((path) => commits.read(tree, path)?.includes(CONFLICT_MARKER));
    return [joinNulTerminated(paths.map((path) => `${tree}:${path}`)), paths.length > 0 ? 0 : 1];
  },
  "rev-list": ({ commits }, [from, to], { flags }) => {
    if (flags.includes("--format=%T")) {
      const paths = flags.slice(flags.indexOf("--") + 1);
      const changesPaths = ({ sha, parents }) =>
        parents.every((parent) => commits.listChangedPaths(parent, sha).some((path) => paths.includes(path)));
      return [
        joinWithNewlines(
          commits
            .log(from, to)
            .filter(changesPaths)
            .map(({ tree }) => tree),
        ),
      ];
    }
    const entries = [];
    for (
      let commit = commits.commit(to);
      commit && !commits.getAncestors(from).has(commit.sha);
      commit = commits.commit(commit.parents[0])
    )
      entries.unshift(
        [
          [commit.sha, ...commit.parents].join(" "),
          commit.author,
          `${commit.author}@example.test`,
          "",
          commit.message,
        ].join("\n"),
      );
    return [entries.map((entry) => `\0${entry}\n`).join("")];
  },
};

export async function execa(_program: string, argv: string[], { env, input }) {
  const clone: Clone = env.clone;
  const [command, ...args] = argv.filter(
    (arg, index) => ![arg, argv[index - 1]].includes("-c") && !arg.startsWith("--git-dir"),
  );
  if (!COMMANDS[command]) throw new Error(`The simulation does not implement git ${command}.`);
  const names = args.flatMap((arg) => arg.match(/\b[0-9a-f]{40}\b/g) ?? []);
  const missing = names.find((name) => !clone.has(name) && !clone.commits.isTree(name));
  const [stdout, exitCode = 0] = missing
    ? ["", 128]
    : COMMANDS[command](clone, names, { flags: args, input: input?.toString(), env });
  return { stdout, exitCode, stderr: missing ? `fatal: bad object ${missing}` : "" };
}
