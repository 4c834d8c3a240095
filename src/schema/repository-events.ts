// The events of the repository log, which holds what spans runs.
import type { Static } from "typebox";
import * as Type from "typebox";
import { RequestHandled } from "./events.ts";
import { Count, defineEvent, Text } from "./primitives.ts";
import { UnmanagedPullRecord } from "./pull-records.ts";

export const RegistryEvent = Type.Union([
  /** Also adds issues to a run that is open already. */
  defineEvent("opened", { format: Count, run: Text, issues: Type.Array(Count) }),
  defineEvent("closed", { run: Text }),
  /** A run's total for one day (UTC), not an increment, so that the event is idempotent. */
  defineEvent("spent", { run: Text, day: Text, usd: Type.Number(), tokens: Type.Number() }),
  /** Replaces the part of the daily caps that `driver` may spend before it writes here again. Zero releases it. */
  defineEvent("reserved", { driver: Text, usd: Type.Number(), tokens: Type.Number(), expiresAt: Type.Number() }),
  RequestHandled,
  /** `request` started `run`. Repeating the request returns the same run. */
  defineEvent("run_requested", { request: Text, run: Text }),
  defineEvent("unmanaged_pull_recorded", { request: Type.Optional(Text), pull: Count, record: UnmanagedPullRecord }),
  /** The conclusion of `muster/review` on each commit that is in a merge queue. */
  defineEvent("queue_checked", { conclusions: Type.Record(Text, Text) }),
  /** One process has undertaken to explain why `request` starts no run. `request_handled` ends the claim. */
  defineEvent("refusal_claimed", { refusedRequest: Text }),
]);
export type RegistryEvent = Static<typeof RegistryEvent>;
