import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/util/errors.ts
var InputError = class extends Error {
};
function getErrorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  InputError,
  getErrorMessage
};
