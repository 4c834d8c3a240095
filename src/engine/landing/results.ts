import type { MergeBlocker } from "../../schema/pull-records.ts";
import type { LandingBlocker, LandingStep } from "./plan.ts";

/** The result of a request to merge one pull request. */
export type MergeResult = { outcome: "merged" } | { outcome: "queued" } | { outcome: "blocked"; blocker: MergeBlocker };

type StepResult = MergeResult | { outcome: "already_merged" } | { outcome: "blocked"; blocker: LandingBlocker };

export type LandingResult = Omit<LandingStep, "blocker"> & StepResult;
