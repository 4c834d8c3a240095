// Asks a registry which hosts serve its files.
import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { findUrlAuthorities, isLoopbackHost } from "../../gateway/target.ts";
import type { Env } from "../../util/env.ts";
import type { Registry } from "./settings.ts";

const REQUEST_TIMEOUT_MS = 10_000;
const MAX_DOCUMENT_LENGTH = 1024 * 1024;
/** For each protocol, a document of the index, and the pattern of a download URL in it. */
const DOCUMENTS = {
  pypi: { path: "pip/", downloadUrl: /href="[^"]*/g },
  cargo: { path: "config.json", downloadUrl: /"dl"\s*:\s*"[^"]*/g },
};

/** Returns the authorities that `registry` names for downloads. Throws if it cannot be reached. */
export async function fetchDownloadHosts({ url, protocol }: Registry, env: Env): Promise<string[]> {
  if (!protocol) return [];
  const { path, downloadUrl } = DOCUMENTS[protocol];
  const documentUrl = new URL(path, url.replace(/\/*$/, "/"));
  const client = documentUrl.protocol === "https:" ? https : http;
  const agent = new client.Agent({ proxyEnv: isLoopbackHost(documentUrl.hostname) ? {} : env });
  const options = { agent, headers: { accept: "text/html, */*" }, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  const request = client.get(documentUrl, options).on("error", () => {});
  const [response] = (await once(request, "response")) as [IncomingMessage];
  let text = "";
  for await (const chunk of response) {
    text += chunk;
    if (text.length > MAX_DOCUMENT_LENGTH) break;
  }
  const downloadUrls = response.statusCode === 200 ? (text.match(downloadUrl) ?? []) : [];
  return [...new Set(downloadUrls.flatMap(findUrlAuthorities))];
}
