import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  runWithProgress
} from "./chunk-F265RZA2.js";
import "./chunk-EDJK2IAZ.js";
import "./chunk-NCGTU6CO.js";
import "./chunk-EVPK6QWA.js";
import {
  printStatus
} from "./chunk-KTXRXRV4.js";
import {
  findRun,
  readRun
} from "./chunk-CXPXQ6WR.js";
import {
  EXIT,
  printLine,
  printWarning
} from "./chunk-GB3ADNOT.js";
import {
  formatLandingResult
} from "./chunk-HYGW5735.js";
import "./chunk-DPI2K3YY.js";
import {
  driveRun
} from "./chunk-AOZE7RTJ.js";
import "./chunk-N64PVKLE.js";
import "./chunk-YLQJS2TA.js";
import "./chunk-ZKS5JD6D.js";
import "./chunk-L2JNRLCU.js";
import "./chunk-CVOD6EVO.js";
import "./chunk-RU35WR3M.js";
import "./chunk-MJ3MKS2S.js";
import "./chunk-LWH6UYPX.js";
import "./chunk-EUIRD334.js";
import "./chunk-7Q53O3NV.js";
import "./chunk-R7R4OW3N.js";
import "./chunk-5DJGEWMG.js";
import "./chunk-HU5S3DR3.js";
import "./chunk-LVCVNFAX.js";
import "./chunk-6XJXBLMN.js";
import "./chunk-GT7DKW6V.js";
import "./chunk-6PAK5HQD.js";
import "./chunk-GMIIUGWA.js";
import "./chunk-4OIYNBUF.js";
import "./chunk-6WOXVK5I.js";
import "./chunk-2PHZOOR3.js";
import "./chunk-ZHQ23OY5.js";
import "./chunk-TLZD6BXE.js";
import "./chunk-QMMRBAXI.js";
import "./chunk-WW7AF24X.js";
import "./chunk-UVFEWMC6.js";
import "./chunk-6QTUBPMO.js";
import "./chunk-U72Z3NQK.js";
import "./chunk-DL2DPTKK.js";
import {
  planTrain
} from "./chunk-S4IQAUP7.js";
import "./chunk-QC3NCD4A.js";
import "./chunk-2DGL6EHW.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-IRGNIGM7.js";
import "./chunk-XJZQQUPV.js";
import "./chunk-6FLZLCMY.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-2WRIGKWG.js";
import "./chunk-Q2HH7DAV.js";
import "./chunk-4VHNKSWM.js";
import "./chunk-LTFT46W7.js";
import "./chunk-QROXQ7OG.js";
import "./chunk-IEZ5ZKZU.js";
import "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import {
  getBaseCommit,
  getItemsAndRoot,
  usesPullRequests
} from "./chunk-ENCAQXMS.js";
import {
  stripControlCharacters
} from "./chunk-5SWPIDPY.js";
import "./chunk-HEIC4HQM.js";
import "./chunk-SNAWBS6P.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/app/land.ts
var MAX_ROUNDS_WITHOUT_MERGE = 5;
function countLandedItems(state) {
  return getItemsAndRoot(state).filter((item) => item.delivery.landed).length;
}
function getLandingFingerprint(state) {
  const { passing, failing, conflicting, isBaseFailing } = planTrain(state).landing;
  return JSON.stringify([
    getBaseCommit(state).commit,
    [passing.length, failing.length, conflicting.length, isBaseFailing],
    getItemsAndRoot(state).map(({ code, delivery, derived }) => [
      delivery.landed,
      derived.accepted && code.head?.commit
    ])
  ]);
}
async function landRun(context, journal) {
  const withdrawRequest = () => journal.transact((record, { train, closed }) => {
    if (train.isManualLanding && !closed) record({ type: "landing_requested", items: [], manual: false });
  });
  const lines = await landInRounds(context, journal).catch(async (error) => {
    await withdrawRequest().catch(() => {
    });
    throw error;
  });
  const { isBaseFailing } = planTrain(journal.state).landing;
  await withdrawRequest();
  if (isBaseFailing && context.backend.shared) await driveRun(context, journal, { work: true });
  return lines;
}
async function landInRounds(context, journal) {
  const { backend, signal } = context;
  const driveSteps = () => driveRun(context, journal, { work: backend.shared || "checks" });
  const initialCount = countLandedItems(journal.state);
  await driveSteps();
  const alreadyMergedCount = countLandedItems(journal.state) - initialCount;
  const mergedLines = new Set(alreadyMergedCount > 0 ? [`${alreadyMergedCount} had been merged already.`] : []);
  let unmergedLines = [];
  for (let roundsWithoutMerge = 0; !signal.aborted && roundsWithoutMerge < MAX_ROUNDS_WITHOUT_MERGE; ) {
    const [previousCount, fingerprint] = [countLandedItems(journal.state), getLandingFingerprint(journal.state)];
    unmergedLines = [];
    for (const result of await backend.land(journal)) {
      const line = formatLandingResult(journal.state, result);
      if (result.outcome === "merged" || result.outcome === "already_merged") mergedLines.add(line);
      else unmergedLines.push(line);
    }
    await driveSteps();
    if (getLandingFingerprint(journal.state) === fingerprint) break;
    roundsWithoutMerge = countLandedItems(journal.state) > previousCount ? 0 : roundsWithoutMerge + 1;
  }
  return [...mergedLines, ...signal.aborted ? ["Interrupted. To merge the rest, land again."] : unmergedLines];
}

// src/cli/land.ts
async function runLandCommand(id, flags) {
  const foundRun = await findRun(id, flags);
  const journal = await readRun(foundRun);
  if (journal.state.cancelled && usesPullRequests(journal.state))
    throw new InputError(
      `Run ${foundRun.run} is cancelled, so muster no longer manages its pull requests. Merge them on GitHub.`
    );
  const lines = await runWithProgress(foundRun.location, (context) => landRun(context, journal));
  if (flags.json) printStatus(foundRun.location, journal.state, flags);
  (flags.json ? printWarning : printLine)(stripControlCharacters(lines.join("\n")) || "There is nothing to merge.");
  const { rootItem, order } = journal.state;
  return rootItem.progress.end || order.length > 0 && order.every((item) => item.progress.end) ? EXIT.done : EXIT.needsPerson;
}
export {
  runLandCommand
};
