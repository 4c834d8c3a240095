import { type Context, defaultOperators, filters, Liquid, type RenderOptions } from "liquidjs";
import { excerptOutput } from "../util/excerpt.ts";
import { LIMITS } from "../util/limits.ts";

type Operator = (typeof defaultOperators)[string];

/**
 * Liquid checks its limits only between tags, but one tag can compare a huge string, or every pair of list elements.
 */
function withRenderLimits(operator: Operator): Operator {
  return (...operands: unknown[]) => {
    const { renderLimit, memoryLimit } = operands.at(-1) as Context;
    renderLimit.check();
    for (const operand of operands) if (typeof operand === "string") memoryLimit.check(operand.length);
    return Reflect.apply(operator, null, operands);
  };
}

export const liquid = new Liquid({
  strictFilters: true,
  // Querying the system locale takes longer than the rest of Liquid's initialization.
  locale: "en-US",
  // With `templates` set, Liquid's `include` cannot read files.
  templates: {},
  memoryLimit: LIMITS.promptCharacters * 4,
  renderLimit: LIMITS.promptMs,
  operators: Object.fromEntries(
    Object.entries(defaultOperators).map(([name, operator]) => [name, withRenderLimits(operator)]),
  ),
});
liquid.registerFilter("excerpt", (input, maxLength = 2000) => excerptOutput(String(input ?? ""), Number(maxLength)));
// With a global `now`, the inputs "now" and "today" of the date filters mean that time, so rendering is repeatable.
for (const [name, filter] of Object.entries(filters)) {
  if (!name.startsWith("date") || typeof filter !== "function") continue;
  liquid.registerFilter(name, function (input, ...args) {
    const { now } = Object(this.context.globals);
    return filter.call(this, now && (input === "now" || input === "today") ? new Date(now) : input, ...args);
  });
}

const templateCache = new Map<string, ReturnType<Liquid["parse"]>>();

/** Renders in a single pass: template syntax in a variable's value is not evaluated. */
export function renderPrompt(template: string, variables: object, limits: RenderOptions = {}): string {
  const templates = templateCache.get(template) ?? liquid.parse(template);
  templateCache.set(template, templates);
  const prompt: string = liquid.renderSync(templates, variables, limits);
  if (prompt.length > LIMITS.promptCharacters)
    throw new RangeError(`prompt length ${prompt.length} exceeds the limit of ${LIMITS.promptCharacters}`);
  return prompt.trim();
}
