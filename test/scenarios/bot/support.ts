import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { parse, stringify } from "yaml";
import { startBot } from "../../support/bot.ts";
import { readWorkflowTemplates } from "../../support/project.ts";

const WORKFLOW_PATH = ".github/workflows/muster.yml";

/** Returns a workflow file whose only trigger is `workflow_dispatch`, so that the bot handles every event. */
export function createDispatchOnlyWorkflow() {
  const workflow = parse(readWorkflowTemplates()[WORKFLOW_PATH]);
  return { [WORKFLOW_PATH]: stringify({ ...workflow, on: { workflow_dispatch: workflow.on.workflow_dispatch } }) };
}

export async function startWorldBot(world, options = {}) {
  const bot = await startBot(world.github, inject("dist"), join(world.directory, "bot"), options);
  onTestFinished(async () => {
    bot.process.kill();
    await bot.process;
  });
  await bot.idle();
  /**
   * Waits for the bot and the runners that it dispatches to finish. Returns the workflow runs in which the action ran.
   */
  const settle = async () => {
    const outcomes = [];
    for (await bot.idle(); world.queued().length > 0; await bot.idle())
      outcomes.push(...(await world.settle({ parallel: 2 })));
    return outcomes;
  };
  return { ...bot, settle };
}
