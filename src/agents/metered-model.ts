// One CLI turn's use of its model: the route, the meter, and what they add to the CLI's own outcome.
import type { Gateway } from "../gateway/gateway.ts";
import { createMeter } from "../gateway/model/meter.ts";
import { openModelRoute } from "../gateway/model/route.ts";
import type { Failure } from "../schema/results.ts";
import type { Usage } from "../schema/usage.ts";
import type { Env } from "../util/env.ts";
import type { ModelAccess } from "./adapters/adapter.ts";
import { withholdCredentials } from "./model-access.ts";
import { createAccountLimitFailure } from "./provider-errors.ts";
import type { Turn, TurnOutcome } from "./request.ts";
import { meterReportedUsage, reconcileUsage } from "./usage.ts";

export interface MeteredModel {
  /** Undefined if the CLI connects to the model by itself. */
  url: string | undefined;
  /** Overrides the variables that hold credentials. */
  placeholders: Env;
  /** Set only without `url`. Meters the CLI's figures so far, and resolves to false if the turn must stop. */
  onUsage?(usage: Usage, model: string | undefined): Promise<boolean>;
  /** Returns the failure that the gateway has caused or seen, which the CLI may report as a crash. */
  getFailure(): Failure | null;
  /** Returns `outcome` with the metered usage and, if it failed, with the gateway's failure. */
  completeOutcome(outcome: TurnOutcome): Promise<TurnOutcome>;
  [Symbol.asyncDispose](): Promise<void>;
}

/** `cliEnv` is the CLI's environment with the real credentials. Throws if the base URL or the proxy's is invalid. */
export async function openMeteredModel(
  gateway: Gateway,
  { agent, budget, account, confinement, signal }: Turn,
  { baseUrl }: ModelAccess,
  { keyVariables, cliEnv }: { keyVariables: string[]; cliEnv: Env },
): Promise<MeteredModel> {
  const meter = await createMeter(agent, budget, account);
  const { server, placeholders = {} } = baseUrl ? withholdCredentials(baseUrl, keyVariables, cliEnv) : {};
  const route = server && openModelRoute(gateway, server, meter, confinement.env);

  const onUsage = async (usage: Usage, model: string | undefined): Promise<boolean> => {
    meterReportedUsage(meter, usage, model);
    // If the repository log cannot be written, the turn's share of its run's caps still applies.
    return (await meter.checkBudget().catch(() => null)) === null;
  };
  const getFailure = (): Failure | null => {
    const limit = route?.getAccountLimit();
    return meter.getRefusal() ?? (limit ? createAccountLimitFailure(limit, agent) : null);
  };

  return {
    url: route?.url,
    placeholders,
    ...(!route && { onUsage }),
    getFailure,
    async completeOutcome(outcome) {
      await route?.close();
      if (!route || meter.getUsage().usd === null) meterReportedUsage(meter, outcome.usage, undefined);
      const failure = "failure" in outcome.answer && !signal.aborted && getFailure();
      const usage = reconcileUsage(meter.getUsage(), outcome.usage, agent.price);
      return { ...outcome, usage, ...(failure && { answer: { failure } }) };
    },
    [Symbol.asyncDispose]: async () => route?.close(),
  };
}
