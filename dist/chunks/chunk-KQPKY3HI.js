import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/report/links.ts
function formatRepositoryUrl(links, kind, name) {
  return `${links.repository}/${kind}/${String(name).split("/").map(encodeURIComponent).join("/")}`;
}

export {
  formatRepositoryUrl
};
