import type { Attention, RunState } from "../engine/view/attention.ts";
import type { ItemView, RunView } from "../engine/view/view.ts";
import type { Usage } from "../schema/usage.ts";
import { formatNextStep } from "./next-steps.ts";
import {
  type CompletedTurn,
  computeUsageTotals,
  computeUsageTotalsByKey,
  getCompletedTurns,
  type UsageTotals,
} from "./usage-totals.ts";

export interface UsageDocument {
  total: Usage;
  by_tag: Record<string, Usage>;
  /**
   * Per usage field, the number of turns that `total` excludes because they did not report it. Absent if no sum is
   * partial.
   */
  unreported?: Partial<UsageTotals["unreportedCounts"]>;
}

type ExportedItemField =
  "id" | "title" | "status" | "attempts" | "depends_on" | "branch" | "issue" | "pull_request" | "reason";

export interface RunDocument extends Pick<RunView, "run" | "workflow" | "goal" | "base"> {
  state: RunState;
  items: (Pick<ItemView, ExportedItemField | "phase" | "stage" | "verify"> & { waits_for: string[] })[];
  usage: UsageDocument;
  /** The tracking issue, and the branch and pull request that combine all items. */
  issue: number | null;
  branch: string | null;
  pull_request: number | null;
  attention: (Attention & { next: string })[];
  plan: RunView["plan"];
}

export function filterTurnsByTag(view: RunView, tagPrefix: string): CompletedTurn[] {
  return getCompletedTurns(view).filter(({ turn }) => turn.tag.startsWith(tagPrefix));
}

export function createUsageDocument(views: readonly RunView[], tagPrefix = ""): UsageDocument {
  const turns = views.flatMap((view) => filterTurnsByTag(view, tagPrefix));
  const { usage: total, unreportedCounts } = computeUsageTotals(turns);
  const byTag = [...computeUsageTotalsByKey(turns, ({ turn }) => turn.tag)].map(([tag, { usage }]) => [tag, usage]);
  const partialFields = Object.entries(unreportedCounts).filter(
    ([key, count]) => count > 0 && total[key as keyof Usage] !== null,
  );
  return {
    total,
    by_tag: Object.fromEntries(byTag),
    ...(partialFields.length > 0 && { unreported: Object.fromEntries(partialFields) }),
  };
}

/** Creates the document that `--json` prints. */
export function createRunDocument(view: RunView): RunDocument {
  const { run, state, workflow, goal, base, rootItem, plan } = view;
  return {
    run,
    state,
    workflow,
    goal,
    base,
    issue: rootItem.issue,
    branch: rootItem.branch,
    pull_request: rootItem.pull_request,
    items: view.items.map((item) => ({
      id: item.id,
      title: item.title,
      status: item.status,
      attempts: item.attempts,
      depends_on: item.depends_on,
      branch: item.branch,
      issue: item.issue,
      pull_request: item.pull_request,
      reason: item.reason,
      phase: item.phase,
      stage: item.stage,
      verify: item.verify,
      waits_for: item.waitsFor,
    })),
    usage: createUsageDocument([view]),
    attention: view.attention.map((attention) => ({ ...attention, next: formatNextStep(attention, view, "terminal") })),
    plan,
  };
}
