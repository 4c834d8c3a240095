import type { Upstream } from "../../../schema/events.ts";
/** An item's relation to its dependencies. Derived in `dependency-state.ts`. */
export interface DependencyState {
  /** The items whose commits it builds on. */
  parents: string[];
  /** Dependencies whose code is excluded from its upstream. */
  missing: string[];
  /** Dependencies that block it until a user acts. */
  blockedBy: string[];
  /** The upstream that it should be rebased onto; null while a parent has no `commitForDependents`. */
  targetUpstream: Upstream | null;
  /** True if every parent's `commitForDependents` is verified and up to date. */
  parentsStable: boolean;
  /** True if the item is based on exactly `targetUpstream` and `parentsStable` is true. */
  upToDate: boolean;
  /** True if all its parents are on a base older than its `minBaseIndex`. */
  hasOutdatedBase?: boolean;
  /** A parent that it is waiting for. Until that parent changes, the progress of the others can be ignored. */
  awaitedParent?: string;
}

/** Values computed from the other parts. Only propagation writes them. */
export interface ItemDerived {
  dependencyState: DependencyState;
  accepted: boolean;
  /** The status of `verify` on its base, while the item fails `verify` and that base has not passed. */
  baseWait: "due" | "failed" | null;
  /** The values last propagated to its dependents. */
  lastPropagated: { lifecycle: string; commitForDependents: string; accepted: boolean };
  /** The revision that the root item last included; null if the root item excludes it. */
  integratedRevision: number | null;
  /** Its key in the ready queues. */
  priority: number;
}

export function createItemDerived(): ItemDerived {
  return {
    dependencyState: {
      parents: [],
      missing: [],
      blockedBy: [],
      targetUpstream: null,
      parentsStable: false,
      upToDate: false,
    },
    accepted: false,
    baseWait: null,
    lastPropagated: { lifecycle: "", commitForDependents: "", accepted: false },
    integratedRevision: null,
    priority: 0,
  };
}
