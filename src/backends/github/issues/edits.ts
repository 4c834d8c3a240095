import type { Item } from "../../../engine/state/item.ts";
import { getItem, type State } from "../../../engine/state/state.ts";
import { formatNameList } from "../../../report/display-text.ts";
import type { Event } from "../../../schema/events.ts";
import type { IssueRecord } from "../../../schema/issue-records.ts";
import type { ItemSpec } from "../../../schema/results.ts";
import { InputError } from "../../../util/errors.ts";
import { escapeInlineMarkdown, formatCodeSpan } from "../../../util/markdown.ts";
import { COMMENTS_HEADING, type IssueParser } from "./read.ts";
import { hashIssueText } from "./record.ts";
import { formatIssueTitle, formatItemBody } from "./text.ts";
import { findLastEvent, type Issue } from "./threads.ts";

export function isEdited(issue: Issue, issueRecord: IssueRecord): boolean {
  return hashIssueText(issue) !== issueRecord.textDigest;
}

/**
 * Returns the record updates and the event for an edit of `issue`. A null `parser` means that the edit is untrusted,
 * and is withheld until the item is reopened.
 */
export function evaluateIssueEdit(
  state: State,
  item: Item,
  issue: Issue,
  parser: IssueParser | null,
): Partial<IssueRecord> & { event?: Event } {
  const textDigest = hashIssueText(issue);
  if (!parser) {
    const reply = `Someone without write access edited this issue. The edit is not used until ${formatCodeSpan("/muster retry")} or ${formatCodeSpan("muster:todo")} approves it.`;
    return { textDigest, hasUnapprovedEdit: true, reply };
  }
  try {
    const { title, body, criteria } = parseEditedSpec(item.plan.spec, issue, parser);
    const updates = { textDigest, hasUnapprovedEdit: undefined, ...evaluateDependencyEdit(state, item, issue, parser) };
    const isUnchanged =
      JSON.stringify([title, body, criteria]) ===
      JSON.stringify([item.plan.spec.title, item.plan.spec.body, item.plan.spec.criteria]);
    return isUnchanged
      ? updates
      : { ...updates, isEdited: true, event: { type: "edited", item: item.id, title, body, criteria } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      textDigest,
      hasUnapprovedEdit: true,
      reply: `The last edit of this issue is not used: ${escapeInlineMarkdown(error.message, 1000)}`,
    };
  }
}

/** An edit can remove a blocker outside the run. It cannot add a dependency; `reply` explains that. */
function evaluateDependencyEdit(
  state: State,
  { plan: { spec }, progress: { blockers } }: Item,
  issue: Issue,
  parser: IssueParser,
): Partial<IssueRecord> {
  const explanation = `a run keeps the dependencies that it began with. To hold the item, add ${formatCodeSpan("muster:blocked")}.`;
  try {
    const dependencies = parser.parseSpec(issue).depends_on;
    const existing = [...blockers, ...spec.depends_on.map((id) => `#${getItem(state, id).delivery.issue}`)];
    const added = dependencies.filter((name) => !existing.includes(name)).map(formatCodeSpan);
    const reply =
      added.length > 0 ? `This item does not wait for ${formatNameList(added)}, as ${explanation}` : undefined;
    return { reply, declaredBlockers: blockers.length > 0 ? dependencies : undefined };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { reply: `The last edit is used, but ${explanation}` };
  }
}

/**
 * Parses `issue`. Text that muster escaped when it wrote the issue, and that is unchanged, keeps its original form from
 * `spec`.
 */
function parseEditedSpec(spec: ItemSpec, issue: Issue, parser: IssueParser): ItemSpec {
  const parsed = parser.parseText(issue);
  const criteriaByEscapedText = new Map(spec.criteria.map((criterion) => [escapeInlineMarkdown(criterion), criterion]));
  const comments = spec.body.includes(COMMENTS_HEADING) ? spec.body.slice(spec.body.lastIndexOf(COMMENTS_HEADING)) : "";
  const isBodyUnchanged =
    parsed.body === parser.parseText({ ...issue, body: formatItemBody({ ...spec, criteria: [] }) }).body;
  return {
    ...parsed,
    // Without a matching rename event, the author of the title is unknown.
    title:
      issue.title !== formatIssueTitle(spec.title) &&
      findLastEvent(issue, "RenamedTitleEvent")?.currentTitle === issue.title
        ? parsed.title
        : spec.title,
    body: isBodyUnchanged ? spec.body : parsed.body + comments,
    criteria: parsed.criteria.map((criterion) => criteriaByEscapedText.get(criterion) ?? criterion),
  };
}
