// Interprets webhook deliveries. A payload only identifies what to read: the wake-up fetches the data from GitHub.
import { isBot } from "../backends/github/api/access.ts";
import { parseSlashCommand } from "../backends/github/commands.ts";
import type { ButtonClick } from "../backends/github/pulls/buttons.ts";

/** The fields of GitHub's webhook payloads that the bot reads. */
export interface WebhookPayload {
  action?: string;
  installation?: { id: number };
  repository?: { full_name: string; default_branch?: string };
  repositories?: { full_name: string }[];
  repositories_added?: { full_name: string }[];
  sender?: { login: string; type?: string };
  issue?: { number: number; labels?: { name: string }[] };
  label?: { name: string };
  comment?: { body: string };
  pull_request?: { head: { ref: string } };
  check_run?: { id: number; external_id: string };
  check_suite?: { app?: { id: number } };
  requested_action?: { identifier: string };
  ref?: string;
  state?: string;
  context?: string;
}

export interface RepositoryRef {
  /** `owner/name` */
  repository: string;
  installationId: number;
  defaultBranch?: string;
}

export function getRepositoryRefs({
  installation,
  repository,
  repositories,
  repositories_added,
}: WebhookPayload): RepositoryRef[] {
  if (!installation) return [];
  const affected: NonNullable<WebhookPayload["repository"]>[] = repository
    ? [repository]
    : (repositories_added ?? repositories ?? []);
  return affected.map((entry) => ({
    repository: entry.full_name,
    installationId: installation.id,
    defaultBranch: entry.default_branch,
  }));
}

export function parseButtonClick(
  event: string,
  { action, check_run, requested_action, sender }: WebhookPayload,
): ButtonClick | null {
  // GitHub's "Re-run" link on a check is equivalent to the `review` button.
  const identifier = action === "rerequested" ? "review" : requested_action?.identifier;
  if (event !== "check_run" || !check_run || !identifier) return null;
  return { checkRunId: check_run.id, externalId: check_run.external_id, identifier, sender };
}

/** Whether the delivery can indicate a request or a relevant change. Events caused by muster's own writes cannot. */
export function shouldWake(event: string, payload: WebhookPayload, appId: number): boolean {
  const { action, issue, label, sender } = payload;
  const isFromBot = isBot(sender);
  switch (event) {
    case "issues":
      if (action === "closed" || action === "deleted" || action === "transferred") return true;
      return (
        !isFromBot && [label, ...(issue?.labels ?? [])].some((candidate) => /^muster:/i.test(candidate?.name ?? ""))
      );
    case "issue_comment":
      return !isFromBot && action === "created" && Boolean(parseSlashCommand(payload.comment?.body ?? ""));
    case "pull_request":
      // A label can be an objection to a pull request that is already in the merge queue.
      if (action === "labeled") return payload.pull_request?.head.ref.startsWith("muster/") === true;
      if (
        isFromBot &&
        action !== "closed" &&
        action !== "dequeued" &&
        payload.pull_request?.head.ref.startsWith("muster/")
      )
        return false;
      return /^(opened|synchronize|reopened|closed|ready_for_review|edited|unlabeled|dequeued)$/.test(action ?? "");
    case "push":
      return (
        /^refs\/heads\//.test(payload.ref ?? "") && !(isFromBot && /^refs\/heads\/muster[/-]/.test(payload.ref ?? ""))
      );
    case "status":
      return payload.state !== "pending" && payload.context !== "muster/review";
    case "check_suite":
      return action === "completed" && payload.check_suite?.app?.id !== appId;
    case "workflow_run":
      return action === "completed";
    case "pull_request_review":
    case "issue_dependencies":
      return !isFromBot;
    case "merge_group":
      return action === "checks_requested";
    case "installation":
    case "installation_repositories":
      return /^(created|added|unsuspend|new_permissions_accepted)$/.test(action ?? "");
    default:
      return false;
  }
}
