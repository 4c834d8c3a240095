import { mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { getLocalLocation } from "../app/location.ts";
import { prepareRun, startRun } from "../app/start.ts";
import { createSample } from "../demo/project.ts";
import { createRunView } from "../engine/view/view.ts";
import type { Journal } from "../journal/run.ts";
import { renderHtmlReport } from "../report/html.ts";
import { formatItemLogs } from "../report/logs.ts";
import { formatSummary } from "../report/summary.ts";
import { formatUsageTable } from "../report/usage.ts";
import { driveAndPrintStatus } from "./drive.ts";
import { printLine } from "./terminal.ts";

export async function runDemoCommand(): Promise<number> {
  const tempRoot = realpathSync(mkdtempSync(join(tmpdir(), "muster-demo-")));
  const directory = join(tempRoot, "blog");
  const env = {
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: tempRoot,
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
  };
  await createSample(directory, env);
  printLine("Six items on a sample project. The agent is a small program, not a model, so it uses no tokens.\n");
  let journal: Journal | undefined;
  const exitCode = await driveAndPrintStatus(await getLocalLocation(directory, env), {}, async (context) => {
    const quietContext = { ...context, observer: { warn: () => {} } };
    journal = await startRun(quietContext, await prepareRun(context, { plan: "plan.md" }));
    return journal;
  });
  if (!journal) return exitCode;
  const view = createRunView(journal.state);
  for (const { id } of view.items.filter(({ attempts }) => attempts > 1)) printLine(`\n${formatItemLogs(view, id)}`);
  writeFileSync(join(tempRoot, "summary.md"), formatSummary(view, { links: null, job: null }));
  writeFileSync(join(tempRoot, "report.html"), renderHtmlReport(view, null));
  printLine(`\n${formatUsageTable([view])}

The job summary   ${join(tempRoot, "summary.md")}
The report        ${join(tempRoot, "report.html")}
The repository    ${directory}  (try \`muster land\` there)`);
  return exitCode;
}
