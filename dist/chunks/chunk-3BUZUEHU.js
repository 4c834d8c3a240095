import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  InputError
} from "./chunk-6BLC6SRI.js";

// src/util/issue-numbers.ts
function parseIssueNumbers(list) {
  const tokens = list.split(/[\s,;]+/).filter(Boolean);
  const invalidToken = tokens.find((token) => !/^#?[1-9]\d{0,8}$/.test(token));
  if (invalidToken !== void 0)
    throw new InputError(`"${invalidToken}" is not an issue number. List numbers, such as 12, 13.`);
  return [...new Set(tokens.map((token) => Number(token.replace("#", ""))))];
}

export {
  parseIssueNumbers
};
