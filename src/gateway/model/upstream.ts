// Connections to the model's server, directly or through the user's proxy.
import { existsSync, readFileSync } from "node:fs";
import { Agent, type ClientRequest, type OutgoingHttpHeaders, request } from "node:http";
import { connect, isIP } from "node:net";
import type { Duplex } from "node:stream";
import { connect as connectTls, createSecureContext, getCACertificates, type SecureContext } from "node:tls";
import type { Env } from "../../util/env.ts";
import { parseUrlTarget } from "../target.ts";
import { connectToProxy, findUpstreamProxy, openProxyTunnel } from "../upstream-proxy.ts";

export interface Upstream {
  /** `path` is appended to the base URL's, and `query` to its query. */
  createRequest(method: string, path: string, query: string, headers: OutgoingHttpHeaders): ClientRequest;
  [Symbol.dispose](): void;
}

/** Shorter than a server's usual keep-alive timeout, so that a request rarely meets a closing connection. */
const IDLE_CONNECTION_MS = 4000;
const secureContexts = new Map<string, SecureContext>();

/** Trusts every certificate that one of the CLIs would: Node's, the system's, and those that `env` names. */
function getSecureContext(env: Env): SecureContext {
  const files = [env.SSL_CERT_FILE, env.NODE_EXTRA_CA_CERTS].flatMap((file) => file || []);
  const key = files.join("\n");
  const createContext = (): SecureContext => {
    const trusted = new Set([...getCACertificates(), ...getCACertificates("system")]);
    return createSecureContext({
      ca: [...trusted, ...files.filter(existsSync).map((file) => readFileSync(file, "utf8"))],
    });
  };
  const secureContext = secureContexts.get(key) ?? createContext();
  secureContexts.set(key, secureContext);
  return secureContext;
}

/** `env` is muster's own. Throws if `baseUrl` or the proxy's URL is invalid. */
export function openUpstream(baseUrl: string, env: Env): Upstream {
  const url = URL.parse(baseUrl);
  const target = url && /^https?:$/.test(url.protocol) && parseUrlTarget(baseUrl);
  if (!target) throw new Error("the base URL must start with http:// or https://");
  const usesTls = url.protocol === "https:";
  const proxy = findUpstreamProxy(env, usesTls ? "https" : "http", target);
  const plainProxy = usesTls ? null : proxy;
  const controller = new AbortController();

  const openConnection = async (): Promise<Duplex> => {
    if (!usesTls) return proxy ? connectToProxy(proxy) : connect({ ...target, noDelay: true });
    const secureContext = getSecureContext(env);
    const socket = proxy ? await openProxyTunnel(proxy, target, controller.signal) : undefined;
    return connectTls({ ...target, socket, secureContext, servername: isIP(target.host) ? undefined : target.host });
  };
  const agent = new Agent({ keepAlive: true, timeout: IDLE_CONNECTION_MS });
  agent.createConnection = (_options, callback) => {
    openConnection().then(
      (socket) => callback?.(null, socket),
      (error) => callback?.(error, undefined as never),
    );
    return undefined;
  };

  return {
    createRequest(method, path, query, headers) {
      const search = [url.search.slice(1), query].filter(Boolean).join("&");
      return request({
        agent,
        method,
        path: `${plainProxy ? url.origin : ""}${url.pathname.replace(/\/+$/, "")}${path}${search && `?${search}`}`,
        headers: { ...headers, ...plainProxy?.headers, host: url.host },
        auth: url.username ? decodeURIComponent(`${url.username}:${url.password}`) : undefined,
      });
    },
    [Symbol.dispose]() {
      controller.abort();
      agent.destroy();
    },
  };
}
