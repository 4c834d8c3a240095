import type { Label } from "../../../schema/issue-records.ts";
import type { GitHubClient } from "../api/client.ts";
import { GitHubError } from "../api/errors.ts";
import { runQuery, streamMutations } from "../api/graphql.ts";
import { filterTimeline, type Issue, isLater, MAX_LAG_MS, type TimelineEventOf } from "./threads.ts";

const LABEL_DEFINITIONS: Record<Label, [color: string, description: string]> = {
  "muster:todo": ["c5def5", "Waits for muster. Add it to an issue to start or reopen the work."],
  "muster:in-progress": ["fbca04", "An agent is working on it."],
  "muster:in-review": ["5319e7", "Its change is being checked and reviewed."],
  "muster:blocked": ["b60205", "It cannot go on. Add it to an item to hold it."],
  "muster:done": ["0e8a16", "Accepted or completed. Add it to an item to release its dependents."],
  "muster:needs-attention": ["d93f0b", "A person must act. muster's comment says how."],
};

const LABELS = Object.keys(LABEL_DEFINITIONS) as Label[];
export const STATUS_LABELS = LABELS.filter((label) => label !== "muster:needs-attention");

/** Whether adding `label` is a request from a user. */
export function isRequestLabel(label: Label): boolean {
  return label === "muster:todo" || label === "muster:blocked" || label === "muster:done";
}

export function getIssueLabels({ labels }: Pick<Issue, "labels">): Label[] {
  return LABELS.filter((label) => labels.nodes.some(({ name }) => name.toLowerCase() === label));
}

export function findLastLabeledEvent(issue: Issue, ...labels: Label[]): TimelineEventOf<"LabeledEvent"> | undefined {
  return filterTimeline(issue, "LabeledEvent").findLast(({ label }) =>
    labels.includes(label.name.toLowerCase() as Label),
  );
}

/** The labels and state that muster set on an issue, and the time of its last write. */
interface RecordedIssueState {
  labels: Label[];
  closed?: boolean;
  lastWriteAt?: string;
}

/** Whether the timeline still lacks the event for a label, close or reopen that was not muster's. */
export function isTimelineLagging(issue: Issue, now: number, recorded: RecordedIssueState = { labels: [] }): boolean {
  const { timeline } = issue;
  // Until the timeline includes muster's last write, a label's last event may be one that muster has reverted.
  const isStale = isLater(recorded.lastWriteAt, timeline.at(-1)?.createdAt);
  const isMissingLabeledEvent = (label: Label): boolean =>
    timeline.findLast((event) => "label" in event && event.label.name.toLowerCase() === label)?.kind !== "LabeledEvent";
  const isClosedInTimeline =
    timeline.findLast(({ kind }) => kind === "ClosedEvent" || kind === "ReopenedEvent")?.kind === "ClosedEvent";
  const isClosedByMuster = recorded.closed && issue.closed && issue.updatedAt === recorded.lastWriteAt;
  const isBehind =
    (isClosedInTimeline !== issue.closed && !isClosedByMuster) ||
    getIssueLabels(issue).some(
      (label) => isRequestLabel(label) && !recorded.labels.includes(label) && (isStale || isMissingLabeledEvent(label)),
    );
  return isBehind && now - Date.parse(issue.updatedAt) < MAX_LAG_MS;
}

export type LabelIds = Record<Label, string>;

async function readLabels(client: GitHubClient): Promise<{ repositoryId: string; ids: Partial<LabelIds> }> {
  const fields = LABELS.map((label, index) => `l${index}: label(name: "${label}") { id }`).join(" ");
  const { repository } = await runQuery<{ repository: { id: string } & Record<`l${number}`, { id: string } | null> }>(
    client,
    `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { id ${fields} } }`,
  );
  const ids = Object.fromEntries(LABELS.map((label, index) => [label, repository[`l${index}`]?.id]));
  return { repositoryId: repository.id, ids };
}

/** Creates the labels that the repository lacks. */
export async function ensureLabels(client: GitHubClient): Promise<LabelIds> {
  const { repositoryId, ids } = await readLabels(client);
  const creations = LABELS.filter((name) => !ids[name]).map((name) => {
    const [color, description] = LABEL_DEFINITIONS[name];
    return { name: "createLabel", input: { repositoryId, name, color, description }, select: "label { id }" };
  });
  const failures: GitHubError[] = [];
  for await (const [{ input }, result] of streamMutations(client, creations)) {
    if (result instanceof GitHubError) failures.push(result);
    else ids[input.name] = (result as { label: { id: string } }).label.id;
  }
  // Another job may have created some of the labels concurrently.
  const labelIds = failures.length > 0 ? (await readLabels(client)).ids : ids;
  if (LABELS.some((name) => !labelIds[name])) throw failures[0];
  return labelIds as LabelIds;
}
