import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/schema/credentials.ts
var GITHUB_CREDENTIAL = /^((GH|GITHUB)(_ENTERPRISE)?_TOKEN|INPUT_.*(TOKEN|KEY)|ACTIONS_.*TOKEN|(MUSTER_)?(APP_)?PRIVATE_KEY|WEBHOOK_SECRET)$/i;
function isGitHubCredential(name) {
  return GITHUB_CREDENTIAL.test(name);
}

export {
  isGitHubCredential
};
