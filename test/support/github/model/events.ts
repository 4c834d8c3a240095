import { toRepoJson, toUserJson } from "./json.ts";
import type { Caller, Issue, IssueEvent, Repo } from "./state.ts";

/** Sends a webhook event to the listeners, applying any fault from `site.eventFaultFor`. */
export function emitWebhook(repo: Repo, caller: Caller, name: string, fields: object) {
  const { site } = repo;
  const installation = site.installations.find(({ owner }) => owner === repo.owner);
  const payload = {
    ...fields,
    repository: toRepoJson(repo),
    sender: toUserJson(caller.login),
    installation: installation && { id: installation.id },
  };
  const delivery = { id: `delivery-${site.nextId()}`, name, repo, caller, payload };
  site.deliveries.push(delivery);
  const fault = site.eventFaultFor(delivery);
  if (fault === "drop") return;
  if (fault === "delay") return void site.delayed.push(delivery);
  for (const next of [delivery, ...(fault === "double" ? [delivery] : []), ...site.delayed.splice(0)])
    for (const listener of site.listeners) listener(next);
}

export function addTimelineEvent(issue: Issue, caller: Caller, event: string, fields: Partial<IssueEvent> = {}) {
  const { site } = issue.repo;
  issue.updatedAt = site.now();
  issue.events.push({ id: site.nextId(), event, actor: caller.login, createdAt: site.now(), ...fields });
}
