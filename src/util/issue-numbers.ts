import { InputError } from "./errors.ts";

/** Parses a list such as "12, #13 14". */
export function parseIssueNumbers(list: string): number[] {
  const tokens = list.split(/[\s,;]+/).filter(Boolean);
  const invalidToken = tokens.find((token) => !/^#?[1-9]\d{0,8}$/.test(token));
  if (invalidToken !== undefined)
    throw new InputError(`"${invalidToken}" is not an issue number. List numbers, such as 12, 13.`);
  return [...new Set(tokens.map((token) => Number(token.replace("#", ""))))];
}
