import type { Branches } from "../../../git/branches.ts";
import type { Registry } from "../../../journal/registry.ts";
import type { Journal } from "../../../journal/run.ts";
import type { Definition } from "../../../schema/definition.ts";
import type { EntryOf } from "../../../schema/events.ts";
import type { GitHubClient } from "../api/client.ts";

type ReviewSubject = NonNullable<EntryOf<"started">["subject"]>;

/** Dependencies of the part of a wake-up that belongs to no run. */
export interface PullsContext {
  client: GitHubClient;
  branches: Branches;
  registry: Registry;
  /** Returns the repository's definition, with review-only stages. */
  definition(): Promise<Definition>;
  open(run: string): Promise<Journal>;
  /** Starts a run and returns its ID. Idempotent for each `request`. */
  start(review: { subject: ReviewSubject; branch: string; spec: string; request: string }): Promise<string>;
}
