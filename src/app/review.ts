import type { GitHubClient } from "../backends/github/api/client.ts";
import type { PullsContext } from "../backends/github/pulls/context.ts";
import type { Definition } from "../schema/definition.ts";
import type { Context } from "./context.ts";
import { openJournal } from "./journal.ts";
import { loadDefinitionAndBase, startRun } from "./start.ts";

/** Creates the context for one wake-up. It reads the definition at most once, and only if a pull request needs it. */
export function createPullsContext(context: Context, client: GitHubClient): PullsContext {
  const { branches, registry, store } = context;
  let cachedDefinition: Promise<Definition> | undefined;
  const getDefinition = (): Promise<Definition> => {
    cachedDefinition ??= loadDefinitionAndBase(context, { review: true }).then((loaded) => loaded.definition);
    return cachedDefinition;
  };
  return {
    client,
    branches,
    registry,
    definition: getDefinition,
    open: (run) => openJournal(store, run),
    async start(review) {
      const { pull, on } = review.subject;
      const start = {
        ...review,
        definition: await getDefinition(),
        goal: `Review pull request #${pull}`,
        base: on,
        given: null,
      };
      return (await startRun(context, start)).state.started.run;
    },
  };
}
