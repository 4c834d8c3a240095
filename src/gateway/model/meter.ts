// Sums one turn's model requests, and decides whether it may make another.
import type { Agent } from "../../schema/definition.ts";
import type { Failure } from "../../schema/results.ts";
import {
  addUsage,
  CAP_UNITS,
  type Spending,
  type SpendingAccount,
  toSpending,
  UNKNOWN_USAGE,
  type Usage,
} from "../../schema/usage.ts";
import { type CostFunction, computeCost, loadCostEstimator } from "./prices.ts";
import type { TokenCounts } from "./protocols.ts";

interface RequestDetails {
  /** Defaults to the agent's. */
  model?: string;
  /** True if the response did not state all of the counts. */
  isGuessed?: boolean;
  /** The cost according to the CLI, which replaces an estimate. */
  reportedUsd?: number;
}

export interface Meter {
  getUsage(): Usage;
  addRequest(counts: TokenCounts, details: RequestDetails): void;
  /** Resolves to null if the turn may make another request. After one refusal, it refuses all. */
  checkBudget(): Promise<Failure | null>;
  getRefusal(): Failure | null;
}

/** `budget` is the turn's share of its run's caps. */
export async function createMeter(
  { price, model: agentModel = "" }: Agent,
  budget: Spending,
  account: SpendingAccount,
): Promise<Meter> {
  const getCost: CostFunction = price ? (counts) => computeCost(counts, price) : await loadCostEstimator();
  let usage = UNKNOWN_USAGE;
  let refusal: Failure | null = null;

  async function findReachedLimit(): Promise<string | null> {
    const spent = toSpending(usage);
    const unit = CAP_UNITS.find((each) => spent[each] >= budget[each]);
    if (unit === "usd") return `its share of limits.usd, $${budget.usd.toFixed(2)}`;
    if (unit === "tokens") return `its share of limits.tokens, ${Math.ceil(budget.tokens)}`;
    return (await account.reserveDailyBudget()) ? null : "limits.daily_usd or limits.daily_tokens";
  }

  return {
    getUsage: () => usage,
    addRequest(counts, { model = agentModel, isGuessed, reportedUsd }) {
      const { input, output, cache_read, cache_write } = counts;
      const usd = (!price && reportedUsd) || getCost(counts, model);
      usage = addUsage(usage, {
        input,
        output,
        cache_read,
        cache_write,
        usd,
        ...((isGuessed || !(price || reportedUsd)) && { estimated: true }),
      });
      account.reportUsage(usage);
    },
    async checkBudget() {
      const limit = refusal ? null : await findReachedLimit();
      if (limit) refusal = { kind: "budget", code: "cap_reached", message: `the turn reached ${limit}` };
      return refusal;
    },
    getRefusal: () => refusal,
  };
}
