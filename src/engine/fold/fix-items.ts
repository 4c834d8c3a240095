// Creates fix items. A fix item has the highest risk of the items that it touches, so it cannot bypass an approval,
// and it is put on hold if it may redo an item that a user has stopped.
import { addItems } from "../state/board.ts";
import { createDefaultSpec } from "../state/item/plan.ts";
import { isUserStop } from "../state/item/progress.ts";
import { type Item, isExcluded } from "../state/item.ts";
import { getItem, isFormat1Run, type State } from "../state/state.ts";
import type { StageFinding } from "./route.ts";

export function addFixItem(state: State, { text, criteria = [], files = [] }: StageFinding): void {
  let id = "fix";
  for (let n = 2; state.items.has(id); n++) id = `fix-${n}`;
  const accepted = state.order.filter((item) => item.derived.accepted);
  // The code of a stopped item is absent, so any finding that is not located in an accepted item's file may be about it.
  const isAboutAcceptedCode =
    files.length > 0 && files.every((file) => accepted.some(({ code }) => code.files.includes(file ?? "")));
  const isConcerned = (item: Item): boolean =>
    isExcluded(item) && item.progress.end !== "completed" && (!isAboutAcceptedCode || hasAnyFile(item, files));
  const depends_on = accepted.map((item) => item.id);
  addItems(state, [{ ...createDefaultSpec(id, "Fix what the final review found", text), criteria, depends_on }]);
  const fixItem = getItem(state, id);
  fixItem.plan.isFix = true;
  inheritRestrictions(state, fixItem, isConcerned);
}

/** Applies to a fix item the restrictions of the items whose files it changes. */
export function updateFixItem(state: State, item: Item): void {
  if (item.plan.isFix) inheritRestrictions(state, item, (other) => hasAnyFile(other, item.code.files));
}

function inheritRestrictions(state: State, fixItem: Item, isTouched: (other: Item) => boolean): void {
  if (isFormat1Run(state)) return;
  const { plan, progress } = fixItem;
  const isPublicApi = (item: Item): boolean => item.plan.spec.risk === "public_api";
  if (!isPublicApi(fixItem) && state.order.some((other) => isPublicApi(other) && isTouched(other)))
    plan.spec = { ...plan.spec, risk: "public_api" };

  if (progress.stop || progress.end || progress.lease) return;
  // A dependency was accepted when the fix item was created, so the fix item does not replace it.
  const isNew = ({ id }: Item): boolean => !plan.heldForIds.includes(id) && !plan.spec.depends_on.includes(id);
  const stoppedItems = state.order.filter(
    (other) => other !== fixItem && isStoppedByUser(other) && isNew(other) && isTouched(other),
  );
  if (stoppedItems.length === 0) return;
  plan.heldForIds.push(...stoppedItems.map(({ id }) => id));
  const names = stoppedItems.map((other) => `item ${other.id} (${other.plan.spec.title})`).join(", ");
  const reason = `It may redo the work of ${names}, which is stopped until a person decides. Its task:\n\n${plan.spec.body}`;
  // Unlike a failure, a hold is not cleared by the workflow's next pass.
  progress.stop = { cause: "held", reason };
}

function isStoppedByUser({ progress: { stop, end, blockers } }: Item): boolean {
  return end ? end === "dropped" : isUserStop(stop) || blockers.length > 0;
}

/** True if `item` changes one of `files`, or its spec lists it or a directory that contains it. */
function hasAnyFile({ plan, code }: Item, files: readonly (string | null)[]): boolean {
  const paths = [...plan.spec.files, ...code.files].map((path) => path.replace(/^\.\/|\/$/g, ""));
  return files.some((file) => paths.some((path) => file === path || file?.startsWith(`${path}/`)));
}
