// An agent that sleeps for the duration given by a modelled plan. Process startup counts toward that duration.
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const { role, attempt, item } = JSON.parse(readFileSync(0, "utf8"));
const { attempts, handoff, msPerMinute } = JSON.parse(item.body);
const sleepUntil = (minutes) => sleep(Math.max(0, minutes * msPerMinute - performance.now()));
const printJsonLine = (line) => console.log(JSON.stringify(line));

if (role === "worker") {
  writeFileSync(`item-${item.id}.txt`, `interface ${attempt}\n`);
  if (handoff !== null && attempt === 1) await sleepUntil(handoff).then(() => printJsonLine({ handoff: "Fixed." }));
  await sleepUntil(attempts[attempt - 1].work);
  writeFileSync(`item-${item.id}.body`, `${attempt}\n`);
  printJsonLine({ result: { outcome: "done", summary: "Done.", concerns: [] } });
} else {
  await sleepUntil(attempts[attempt - 1].review);
  const verdict = attempt < attempts.length ? "changes_requested" : "approve";
  printJsonLine({ result: { verdict, summary: "Seen.", criteria: [], findings: [] } });
}
