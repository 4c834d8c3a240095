// The cost of tokens: at the user's price, or estimated from a price list.
import type { Agent } from "../../schema/definition.ts";
import type { TokenCounts } from "./protocols.ts";

type Price = NonNullable<Agent["price"]>;
/** Returns the cost in US dollars of one request. */
export type CostFunction = (counts: TokenCounts, model: string) => number;

/** For a model of no known family, in US dollars per million tokens. docs/agents.md states it. */
const FALLBACK_PRICE: Price = { input: 15, output: 75, cache_read: 1.5, cache_write: 18.75 };
const FAMILY_PROVIDERS = ["anthropic", "openai", "google"];

export function computeCost(counts: TokenCounts, price: Price): number {
  const microUsd =
    counts.input * price.input +
    counts.output * price.output +
    counts.cache_read * (price.cache_read ?? price.input) +
    counts.cache_write * (price.cache_write ?? price.input);
  return Math.round(microUsd * 1e3) / 1e9;
}

/** Removes what a cloud or a router adds to a model's name, as in `us.anthropic.NAME-v1:0` or `openai/NAME`. */
function normalizeModelName(model: string): string {
  const name = model.slice(-200).toLowerCase();
  return name
    .replace(/^.*(\/|anthropic\.)/, "")
    .replace(/(-v\d+(:\d+)?|@.*|\[.*)$/, "")
    .replace(/^(?=(sonnet|opus|haiku|fable)$)/, "claude-");
}

/** Splits a name such as `gpt-6.3-astra` into its family, `gpt-astra`, and its version, 6.03. */
function parseModelName(name: string): { family: string; version: number } {
  const parts = name.split(/[-.]/).filter((part) => part !== "preview" && part !== "latest");
  const [major = 0, minor = 0] = parts.filter((part) => /^\d{1,2}$/.test(part)).map(Number);
  return { family: parts.filter((part) => !/^\d+$/.test(part)).join("-"), version: major + minor / 100 };
}

/**
 * Returns a function that prices a model as listed, else as the newest listed model of its family, else at
 * FALLBACK_PRICE. The list is imported lazily, because it takes 100 ms to load.
 */
export async function loadCostEstimator(): Promise<CostFunction> {
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");
  const newestFirst = FAMILY_PROVIDERS.flatMap((providerId) =>
    (findProvider({ providerId })?.models ?? []).map(({ id }) => ({ id, providerId, ...parseModelName(id) })),
  ).sort((a, b) => b.version - a.version);
  return (counts, model) => {
    const usage = {
      input_tokens: counts.input + counts.cache_read + counts.cache_write,
      output_tokens: counts.output,
      cache_read_tokens: counts.cache_read,
      cache_write_tokens: counts.cache_write,
      cache_write_1h_tokens: Math.min(counts.cache_write_1h ?? 0, counts.cache_write),
    };
    const name = normalizeModelName(model);
    const { family } = parseModelName(name);
    const relative = newestFirst.find((each) => each.family === family);
    try {
      const listed =
        calcPrice(usage, name) ?? (relative && calcPrice(usage, relative.id, { providerId: relative.providerId }));
      // A listed price of 0 would leave `limits.usd` without effect.
      if (listed?.total_price) return listed.total_price;
    } catch {
      // The library rejects counts that its price for the model cannot express.
    }
    return computeCost(counts, FALLBACK_PRICE);
  };
}
