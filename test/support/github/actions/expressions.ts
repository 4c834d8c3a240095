// Evaluates `${{ }}` expressions in workflow files with GitHub's own library.
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";

/** `failed` is true if an earlier step or a needed job failed. */
function evaluateExpression(text: string, contexts: object, failed = false) {
  const states = { success: !failed, failure: failed, always: true, cancelled: false };
  const functions = Object.entries(states).map(([name, value]) => ({
    name,
    minArgs: 0,
    maxArgs: 0,
    call: () => new data.BooleanData(value),
  }));
  const tree = new Parser(new Lexer(text).lex().tokens, Object.keys(contexts), functions).parse();
  const values = JSON.parse(JSON.stringify(contexts), data.reviver);
  return new Evaluator(tree, values, new Map(functions.map((definition) => [definition.name, definition]))).evaluate();
}

export const renderExpressions = (value: unknown, contexts: object): string =>
  String(value ?? "").replace(/\$\{\{(.*?)\}\}/gs, (_, text) => evaluateExpression(text, contexts).coerceString());

export const renderValues = (values: object | undefined, contexts: object): Record<string, string> =>
  Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, renderExpressions(value, contexts)]));

export function evaluateCondition(condition: unknown, contexts: object, failed = false): boolean {
  const text = String(condition ?? true).replace(/^\s*\$\{\{(.*)\}\}\s*$/s, "$1");
  const expression = /\b(success|failure|always|cancelled)\(/.test(text) ? text : `success() && (${text})`;
  return evaluateExpression(`!!(${expression})`, contexts, failed).coerceString() === "true";
}
