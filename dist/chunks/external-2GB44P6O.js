import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  getParkedLease
} from "./chunk-QMMRBAXI.js";
import {
  getTurnStage
} from "./chunk-UVFEWMC6.js";
import "./chunk-U72Z3NQK.js";
import "./chunk-DL2DPTKK.js";
import "./chunk-QC3NCD4A.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-ENCAQXMS.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/app/external.ts
async function completeExternalTurn(context, journal, { item, returns, value }) {
  const { state } = journal;
  const lease = getParkedLease(state, item);
  const expectedKind = getTurnStage(state, lease.step).returns ?? "text";
  if (returns !== void 0 && returns !== expectedKind)
    throw new InputError(`Item ${item} waits for a ${expectedKind}, not a ${returns}.`);
  await context.executor.park(journal, lease.id);
  const endEvent = await context.executor.unpark(journal, lease.id, value);
  await journal.transact((record, draft) => {
    if (draft.leases[lease.id]?.endedAt !== null) throw new InputError(`The turn of item ${item} has already ended.`);
    record(endEvent);
  });
  return endEvent;
}
export {
  completeExternalTurn
};
