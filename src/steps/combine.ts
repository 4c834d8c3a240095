import { applyChange, commitTree } from "../git/commits.ts";
import type { Repo } from "../git/git.ts";
import type { Commit, Event, StepOf } from "../schema/events.ts";

/** Applies the step's changes in order, up to and including the first that conflicts. Moves no branch. */
export async function combineChanges(repo: Repo, lease: number, { onto, changes }: StepOf<"combine">): Promise<Event> {
  const results: (Commit | null)[] = [];
  let tip = onto;
  for (const { from, head } of changes) {
    const { tree, conflicts } = await applyChange(repo, from, head, tip.tree);
    if (conflicts.length > 0) return { type: "combined", lease, results: [...results, null] };
    tip = await commitTree(repo, tree, [tip.commit], "Combine items for verification");
    results.push(tip);
  }
  return { type: "combined", lease, results };
}
