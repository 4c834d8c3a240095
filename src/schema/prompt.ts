import type { Static } from "typebox";
import * as Type from "typebox";
import { defineEnum, defineNullable, defineStrictObject, Text, Texts } from "./primitives.ts";
import { Finding, ItemSpec, Report } from "./results.ts";
import { Status } from "./workflow.ts";

export const Feedback = defineStrictObject({
  from: defineEnum(["reviewer", "verify", "person", "coordinator", "ci", "muster"]),
  text: Text,
});
export type Feedback = Static<typeof Feedback>;

export const Note = defineStrictObject({ from: Text, item: defineNullable(Text), text: Text });
export type Note = Static<typeof Note>;

/** An item's summary: a row of `board`, and of a fan-out's `save_as`. */
export const BoardRow = defineStrictObject({
  id: Text,
  title: Text,
  status: Status,
  depends_on: Texts,
  attempts: Type.Integer(),
  reason: defineNullable(Text),
  summary: defineNullable(Text),
  concerns: Texts,
  verdict: defineNullable(Text),
});
export type BoardRow = Static<typeof BoardRow>;

const ChangedFile = defineStrictObject({
  path: Text,
  /** The path before a rename. */
  old_path: defineNullable(Text),
  status: defineEnum(["added", "modified", "deleted", "renamed"]),
  /** `binary_source` is source code that git treats as binary. */
  kind: defineEnum(["text", "lockfile", "generated", "binary", "binary_source"]),
  /** Line counts; 0 for a file that git treats as binary. */
  added: Type.Integer(),
  removed: Type.Integer(),
  /** The size after the change, or before it for a deleted file. */
  bytes: Type.Integer(),
  /** How much of the file's diff `patch` contains. */
  shown: defineEnum(["all", "part", "none"]),
});
export type ChangedFile = Static<typeof ChangedFile>;

const DiffWarning = defineStrictObject({
  kind: defineEnum([
    "deleted_test",
    "skipped_test",
    "verify_script",
    "binary_source",
    "ignored_file",
    "review_program",
  ]),
  path: Text,
});
export type DiffWarning = Static<typeof DiffWarning>;

const Diff = defineStrictObject({
  from: Text,
  to: Text,
  files: Texts,
  patch: Text,
  /** True if `patch` omits any part of the change. */
  truncated: Type.Boolean(),
  changes: Type.Array(ChangedFile),
  warnings: Type.Array(DiffWarning),
});
export type Diff = Static<typeof Diff>;

/** The variables of every prompt, in addition to the workflow's `save_as` and `iteration_var` names. */
export const PromptVariables = defineStrictObject({
  goal: Text,
  spec: Text,
  base: Text,
  /** The base branch's instruction files, and a list of its skills. */
  instructions: Text,
  purpose: defineEnum(["work", "repair", "catch_up"]),
  item: defineNullable(ItemSpec),
  /** The criteria that a verdict must list, in order. */
  criteria: Texts,
  dependencies: Type.Array(
    defineStrictObject({
      id: Text,
      title: Text,
      summary: Text,
      code: defineEnum(["included", "handed_off", "missing"]),
    }),
  ),
  dependents: Type.Array(defineStrictObject({ id: Text, title: Text })),
  can_hand_off: Type.Boolean(),
  has_board_tools: Type.Boolean(),
  /** The feedback that this turn must address. */
  feedback: Type.Array(Feedback),
  /** Files that contain conflict markers. */
  conflicts: Texts,
  /** The worker's latest report. */
  report: defineNullable(Report),
  earlier_findings: Type.Array(Finding),
  verify: defineStrictObject({
    command: defineNullable(Text),
    outcome: defineEnum(["passed", "failed", "not run"]),
    output: Text,
    /** True if the check failed once, and then passed on the same commit. */
    flaky: Type.Boolean(),
    /** The path in the worktree of the whole output of the item's latest check, if this machine has it. */
    log: defineNullable(Text),
    /** With `verify_base: false`, the output of a recorded check that failed on the base. */
    base_failure: defineNullable(Text),
  }),
  /** The diff under review; null if there is none yet, and in a work turn. */
  diff: defineNullable(Diff),
  board: Type.Array(BoardRow),
  notes: Type.Array(Note),
  /** Users' answers so far, and the default answer of each question that was not asked. */
  answers: Type.Array(defineStrictObject({ question: Text, answer: Text })),
});
export type PromptVariables = Static<typeof PromptVariables>;
