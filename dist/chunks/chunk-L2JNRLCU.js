import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  ADAPTERS,
  EXPIRED_AT,
  SYSTEM_DIRECTORIES,
  findProgram,
  getVersionManagerEnv,
  isCli,
  isWithin,
  listPathDirectories,
  listToolchainPaths,
  readJsonObject,
  removePath,
  replaceFile,
  tryRealpath
} from "./chunk-MJ3MKS2S.js";
import {
  isProcessAlive
} from "./chunk-GMIIUGWA.js";
import {
  listSecretEncodings
} from "./chunk-ZHQ23OY5.js";
import {
  isGitHubCredential
} from "./chunk-TLZD6BXE.js";
import {
  execa
} from "./chunk-DL2DPTKK.js";
import {
  MAX_REFUSED_HOSTS,
  formatNetworkHint
} from "./chunk-QROXQ7OG.js";
import {
  getErrorMessage
} from "./chunk-6BLC6SRI.js";
import {
  __callDispose,
  __using
} from "./chunk-GZDX4AY7.js";

// src/sandbox/environment.ts
var PATH_VARIABLES = [
  ...["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO"],
  ...["JAVA_HOME", "GOROOT", "DOTNET_ROOT", "RUSTUP_HOME"]
];
var SAFE_VARIABLES = /* @__PURE__ */ new Set([
  ...["PATH", "HOME", "TMPDIR", "USER", "LOGNAME", "SHELL", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "TZ", "CI"],
  ...["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy"],
  ...["LD_LIBRARY_PATH", "PKG_CONFIG_PATH", "PYENV_ROOT", "PYENV_VERSION", "RBENV_VERSION", "RUSTUP_TOOLCHAIN"],
  ...["ASDF_DATA_DIR", "MISE_DATA_DIR", "VOLTA_HOME"],
  // An Actions runner uses this to find a job's orphaned processes.
  "RUNNER_TRACKING_ID",
  ...PATH_VARIABLES
]);
function filterEnvironment(env, names) {
  const credentials = Object.entries(env).flatMap(
    ([name, value]) => isGitHubCredential(name) && value && value.length >= 8 ? [value] : []
  );
  const allowed = Object.entries(env).filter(
    ([name, value]) => (SAFE_VARIABLES.has(name) || names.includes(name)) && !isGitHubCredential(name) && !credentials.some((credential) => value?.includes(credential))
  );
  const noProxyHosts = [env.no_proxy ?? env.NO_PROXY, "127.0.0.1", "localhost"].filter(Boolean).join(",");
  return {
    ...Object.fromEntries(allowed),
    no_proxy: noProxyHosts,
    NO_PROXY: noProxyHosts,
    TERM: "dumb",
    NO_COLOR: "1"
  };
}

// src/sandbox/confine.ts
import { existsSync as existsSync2, lstatSync, mkdirSync, readdirSync, readlinkSync, statSync } from "node:fs";
import { delimiter, dirname as dirname2, isAbsolute, join as join4, relative } from "node:path";

// src/gateway/gateway.ts
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once as once3, setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

// src/gateway/access.ts
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect, isIP as isIP3 } from "node:net";
import { networkInterfaces } from "node:os";

// src/gateway/address.ts
import { BlockList, isIP } from "node:net";
var RESTRICTED_SUBNETS = {
  // Linux routes the unspecified address to loopback.
  loopback: ["127.0.0.0/8", "0.0.0.0/8", "::1/128", "::/128"],
  "link-local": ["169.254.0.0/16", "fe80::/10"],
  // The services of Alibaba Cloud, Azure, Oracle Cloud, AWS and Google Cloud that are not link-local.
  metadata: ["100.100.100.200/32", "168.63.129.16/32", "192.0.0.192/32", "fd00:ec2::/32", "fd20:ce::254/128"]
};
var NAT64_PREFIX = "64:ff9b::";
function isInSubnets(address, subnets) {
  const blockList = new BlockList();
  for (const subnet of subnets) {
    const [network = "", prefixLength = network.includes(":") ? 128 : 32] = subnet.split("/");
    if (network.includes(":")) blockList.addSubnet(network, Number(prefixLength), "ipv6");
    else {
      blockList.addSubnet(network, Number(prefixLength), "ipv4");
      blockList.addSubnet(`${NAT64_PREFIX}${network}`, 96 + Number(prefixLength), "ipv6");
    }
  }
  return blockList.check(address, address.includes(":") ? "ipv6" : "ipv4");
}
function isInSubnet(host, subnet) {
  try {
    return isIP(host) !== 0 && isInSubnets(host, [subnet]);
  } catch {
    return false;
  }
}
function getAddressRestriction(address, localAddresses) {
  if (!isIP(address)) return "invalid";
  const addressWithoutZone = address.replace(/%.*/, "");
  const entry = Object.entries({ ...RESTRICTED_SUBNETS, local: localAddresses }).find(
    ([, subnets]) => isInSubnets(addressWithoutZone, subnets)
  );
  return entry ? entry[0] : null;
}

// src/gateway/target.ts
import { isIP as isIP2 } from "node:net";
var DEFAULT_PORTS = {
  http: 80,
  https: 443,
  postgres: 5432,
  postgresql: 5432,
  mysql: 3306,
  redis: 6379,
  mongodb: 27017,
  amqp: 5672
};
var HOST_NAME = /^(?=.{1,253}$)[\w-]+(\.[\w-]+)*$/;
function parseAuthority(authority) {
  const [, name, port] = /^([\w.-]+|\[[\da-f:.]+\]):(\d{1,5})$/i.exec(authority) ?? [];
  const host = name && URL.parse(`http://${name}`)?.hostname.replace(/^\[|[\].]$/g, "");
  const isValid = host && (isIP2(host) || HOST_NAME.test(host)) && Number(port) >= 1 && Number(port) <= 65535;
  return isValid ? { host, port: Number(port) } : null;
}
function parseUrlTarget(url) {
  const { hostname, port, protocol = "" } = URL.parse(url) ?? {};
  const defaultPort = protocol.split(/[+:]/).map((scheme) => DEFAULT_PORTS[scheme]).find(Number.isInteger);
  return parseAuthority(`${hostname}:${port || defaultPort}`);
}
function formatAuthority({ host, port }) {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}
function findUrlAuthorities(text) {
  const urls = text.match(/[a-z][a-z\d+]{0,30}:\/\/[^\s"'<>,;|?#/\\)]+/gi) ?? [];
  return urls.flatMap((url) => parseUrlTarget(url) ?? []).map(formatAuthority);
}
function isLoopbackHost(host) {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1)$/.test(host);
}
function isLoopbackAuthority(authority) {
  return isLoopbackHost(parseAuthority(authority)?.host ?? "");
}
function matchesPattern(pattern, { host, port }) {
  const [, name = "", patternPort] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(pattern.toLowerCase()) ?? [];
  if (patternPort !== void 0 && Number(patternPort) !== port) return false;
  if (name.startsWith("*")) return name === "*" || !isIP2(host) && host.endsWith(name.slice(1));
  return name === host || name === "localhost" && (host === "127.0.0.1" || host === "::1");
}

// src/gateway/access.ts
var RefusalError = class extends Error {
};
async function resolveHost(host, access) {
  if (isIP3(host)) return [host];
  if (isLoopbackHost(host)) return ["127.0.0.1", "::1"];
  return access?.resolveHost?.(host) ?? (await lookup(host, { all: true })).map(({ address }) => address);
}
function listLocalAddresses() {
  return Object.values(networkInterfaces()).flatMap((entries = []) => entries.map(({ address }) => address));
}
async function authorizeTarget(access, target, isProxied) {
  const isListed = async (select) => {
    const hasMatch = (patterns) => patterns !== void 0 && select(patterns).some((pattern) => matchesPattern(pattern, target));
    return hasMatch(access) || hasMatch(await access.discoverPatterns?.(target));
  };
  const refuseTarget = (reason) => {
    access.onRefused?.(target);
    throw new RefusalError(reason);
  };
  if (!await isListed(({ allowed }) => allowed)) refuseTarget("it is not on the allow-list");
  const addresses = isProxied && !isIP3(target.host) ? [] : await resolveHost(target.host, access);
  const localAddresses = listLocalAddresses();
  const restriction = addresses.map((address) => getAddressRestriction(address, localAddresses)).find(Boolean);
  if (restriction && !await isListed(({ configured }) => configured.filter((pattern) => !pattern.startsWith("*"))))
    refuseTarget(`it resolves to a ${restriction} address`);
  access.onAllowed?.(target);
  return addresses;
}
async function connectToAddresses(addresses, port, signal) {
  if (addresses.length === 0) throw new Error("the host has no address");
  const entries = addresses.map((address) => ({ address, family: isIP3(address) }));
  const socket = connect({
    // Any name makes Node call `lookup`.
    host: "resolved.invalid",
    port,
    lookup: (_host, _options, callback) => process.nextTick(callback, null, entries),
    autoSelectFamily: true,
    allowHalfOpen: true,
    noDelay: true
  });
  try {
    await once(socket, "connect", { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error instanceof AggregateError ? error.errors[0] : error;
  }
}

// src/gateway/proxy.ts
import {
  request as createRequest
} from "node:http";
import { pipeline } from "node:stream";

// src/gateway/upstream-proxy.ts
import { once as once2 } from "node:events";
import { request } from "node:http";
import { connect as connect2, isIP as isIP4 } from "node:net";
import { unescape as decodePercent } from "node:querystring";
import { connect as connectTls } from "node:tls";
function isExemptFromProxy(env, target) {
  const entries = (env.no_proxy || env.NO_PROXY || "").split(/[\s,]+/).filter(Boolean);
  return entries.some((entry) => {
    const domain = entry.replace(/^\*?\./, "");
    return isInSubnet(target.host, entry) || matchesPattern(domain, target) || matchesPattern(`*.${domain}`, target);
  });
}
function findUpstreamProxy(env, scheme, target) {
  const name = [`${scheme}_proxy`, "all_proxy"].flatMap((each) => [each, each.toUpperCase()]).find((each) => env[each]);
  if (!name || isLoopbackHost(target.host) || isExemptFromProxy(env, target)) return null;
  const value = String(env[name]);
  const url = URL.parse(value.includes("://") ? value : `http://${value}`);
  const proxyTarget = url && /^https?:$/.test(url.protocol) && parseUrlTarget(url.href);
  if (!proxyTarget)
    throw new Error(
      `${name} must be an http:// or https:// URL; other proxies need "network: open" and cannot carry model requests`
    );
  const credentials = Buffer.from(decodePercent(`${url.username}:${url.password}`)).toString("base64");
  const headers = url.username ? { "proxy-authorization": `Basic ${credentials}` } : {};
  return { ...proxyTarget, usesTls: url.protocol === "https:", headers };
}
function connectToProxy({ host, port, usesTls }) {
  return usesTls ? connectTls({ host, port, servername: isIP4(host) ? void 0 : host }) : connect2({ host, port });
}
async function openProxyTunnel(proxy, target, signal) {
  const authority = formatAuthority(target);
  const headers = { host: authority, ...proxy.headers };
  const createConnection = () => connectToProxy(proxy);
  const connectRequest = request({ method: "CONNECT", path: authority, headers, createConnection, signal }).end();
  const [response, socket, head] = await once2(connectRequest, "connect");
  if (response.statusCode === 200) {
    socket.unshift(head);
    return socket;
  }
  socket.destroy();
  throw new Error(`the upstream proxy responded with status ${response.statusCode}`);
}

// src/gateway/proxy.ts
var HOP_BY_HOP_HEADER = /^(connection|keep-alive|proxy-.*|te|trailer|upgrade|expect)$/;
function joinStreams(client, server) {
  for (const [source, destination] of [
    [client, server],
    [server, client]
  ]) {
    const onClose = () => source.readableEnded ? destination.end(() => destination.destroy()) : destination.destroy();
    if (source.destroyed) destination.destroy();
    source.on("error", () => {
    }).on("close", onClose).pipe(destination);
  }
}
function describeFailure(error, target) {
  const authority = formatAuthority(target);
  const reason = getErrorMessage(error).replace(/[^ -~]+/g, " ");
  return error instanceof RefusalError ? { status: 403, message: `muster refused ${authority}: ${reason}. ${formatNetworkHint([authority])}` } : { status: 502, message: `muster could not connect to ${authority}: ${reason}` };
}
function removeHopByHopHeaders(headers) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP_HEADER.test(name)));
}
async function openTunnel({ access, env, signal }, target) {
  const proxy = findUpstreamProxy(env, "https", target);
  const addresses = await authorizeTarget(access, target, proxy !== null);
  return proxy ? openProxyTunnel(proxy, target, signal) : connectToAddresses(addresses, target.port, signal);
}
async function serveConnect(context, authority, client, head) {
  const sendError = (status, message) => {
    const headers = `content-length: ${message.length + 1}\r
connection: close`;
    client.resume().end(`HTTP/1.1 ${status} ${message}\r
${headers}\r
\r
${message}
`);
  };
  client.on("error", () => {
  });
  const target = parseAuthority(authority);
  if (!target) return sendError(400, "CONNECT requires host:port");
  try {
    const server = await openTunnel(context, target);
    client.write("HTTP/1.1 200 Connection established\r\n\r\n");
    server.write(head);
    joinStreams(client, server);
  } catch (error) {
    const { status, message } = describeFailure(error, target);
    sendError(status, message);
  }
}
async function serveProxyRequest({ access, env, signal }, request2, response) {
  const url = URL.parse(request2.url ?? "");
  const target = url?.protocol === "http:" && parseUrlTarget(url.href);
  if (!target) return void response.writeHead(400).end("Expected an http:// URL. Use CONNECT for other schemes.\n");
  const sendError = (error) => {
    const { status, message } = describeFailure(error, target);
    if (response.headersSent) response.destroy();
    else response.writeHead(status, message).end(`${message}
`);
  };
  try {
    const proxy = findUpstreamProxy(env, "http", target);
    const addresses = await authorizeTarget(access, target, proxy !== null);
    const socket = proxy ? connectToProxy(proxy) : await connectToAddresses(addresses, target.port, signal);
    const upstreamRequest = createRequest({
      method: request2.method,
      path: `${proxy ? url.origin : ""}${url.pathname}${url.search}`,
      // The Host header is replaced, so that it cannot select another site at the same address.
      headers: { ...removeHopByHopHeaders(request2.headers), ...proxy?.headers, host: url.host },
      createConnection: () => socket
    });
    upstreamRequest.on("error", sendError).on("response", (upstreamResponse) => {
      const { statusCode = 0, headers } = upstreamResponse;
      if (statusCode < 100) return sendError(new Error(`invalid status ${statusCode}`));
      const { "transfer-encoding": _encoding, ...responseHeaders } = removeHopByHopHeaders(headers);
      response.writeHead(statusCode, responseHeaders).flushHeaders();
      pipeline(upstreamResponse, response, () => {
      });
    });
    if (request2.socket.destroyed) upstreamRequest.destroy();
    response.on("close", () => upstreamRequest.destroy());
    request2.pipe(upstreamRequest);
  } catch (error) {
    sendError(error);
  }
}

// src/gateway/ports.ts
var PROBE_TIMEOUT_MS = 1e3;
function listLoopbackTargets({ allowed, configured }) {
  const targets = allowed.filter((pattern) => configured.includes(pattern)).flatMap((pattern) => parseAuthority(pattern) ?? []).filter(({ host }) => isLoopbackHost(host));
  return [...new Map(targets.map((target) => [target.port, target])).values()];
}
async function connectToLoopback({ host, port }, signal) {
  return connectToAddresses(await resolveHost(host), port, signal);
}
async function isListening(target) {
  const socket = await connectToLoopback(target, AbortSignal.timeout(PROBE_TIMEOUT_MS)).catch(() => null);
  socket?.destroy();
  return socket !== null;
}
function forwardConnection(client, target, signal) {
  client.on("error", () => {
  });
  connectToLoopback(target, signal).then(
    (server) => joinStreams(client, server),
    () => client.destroy()
  );
}

// src/gateway/gateway.ts
var GATEWAY_PORT = 61080;
var MAX_TEMP_PATH_BYTES = 70;
var MAX_CONNECTIONS = 1024;
async function openGateway(access, env) {
  var _stack = [];
  try {
    const cleanup = __using(_stack, new DisposableStack());
    const controller = new AbortController();
    const { signal } = controller;
    setMaxListeners(0, signal);
    const connections = /* @__PURE__ */ new Set();
    cleanup.defer(() => {
      controller.abort();
      for (const connection of connections) connection.destroy();
    });
    const startServer = async (server2, options) => {
      server2.maxConnections = MAX_CONNECTIONS;
      server2.on("connection", (socket) => connections.add(socket.on("close", () => connections.delete(socket))));
      await once3(server2.listen(options), "listening");
      server2.on("error", () => {
      });
      cleanup.defer(() => server2.close());
    };
    const routes = /* @__PURE__ */ new Map();
    const proxyContext = access && { access, env, signal };
    const secret = access ? null : randomBytes(24).toString("hex");
    const pathPrefix = secret ? `/${secret}/` : "/";
    const server = createHttpServer({ requestTimeout: 0, keepAliveTimeout: 0 }, async (request2, response) => {
      try {
        if (proxyContext && !request2.url?.startsWith("/")) await serveProxyRequest(proxyContext, request2, response);
        else await serveRoute(routes, pathPrefix, request2, response);
      } catch {
        response.destroy();
      }
    });
    let sockets = null;
    if (proxyContext) {
      const parent = Buffer.byteLength(tmpdir()) <= MAX_TEMP_PATH_BYTES ? tmpdir() : "/tmp";
      const directory = mkdtempSync(join(parent, "muster-gateway-"));
      cleanup.defer(() => rmSync(directory, { recursive: true, force: true }));
      server.on("connect", ({ url = "" }, client, head) => serveConnect(proxyContext, url, client, head));
      await startServer(server, { path: join(directory, `${GATEWAY_PORT}.sock`) });
      sockets = { directory, ports: [GATEWAY_PORT] };
      for (const target of listLoopbackTargets(proxyContext.access)) {
        if (target.port === GATEWAY_PORT || !await isListening(target)) continue;
        const forwarder = createServer({ allowHalfOpen: true }, (client) => forwardConnection(client, target, signal));
        await startServer(forwarder, { path: join(directory, `${target.port}.sock`) });
        sockets.ports.push(target.port);
      }
    } else await startServer(server, { host: "127.0.0.1", port: 0 });
    const port = sockets ? GATEWAY_PORT : server.address().port;
    const resources = cleanup.move();
    return {
      sockets,
      secret,
      addRoute(name, handler) {
        routes.set(name, handler);
        return `http://127.0.0.1:${port}${pathPrefix}${name}`;
      },
      [Symbol.asyncDispose]: async () => resources.dispose()
    };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function serveRoute(routes, pathPrefix, request2, response) {
  const { url = "" } = request2;
  const [actual, expected] = [Buffer.from(url.slice(0, pathPrefix.length)), Buffer.from(pathPrefix)];
  const [, name = "", remainder = ""] = /^([^/?]*)\/?(.*)/.exec(url.slice(pathPrefix.length)) ?? [];
  const handler = actual.length === expected.length && timingSafeEqual(actual, expected) && routes.get(name);
  if (!handler) return void response.writeHead(404).end();
  request2.url = `/${remainder}`;
  await handler(request2, response);
}

// src/sandbox/network.ts
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join as join2 } from "node:path";

// src/sandbox/relay.mjs?raw
var relay_default = '// Runs inside a step\'s network namespace, beside the step\'s command. Pipes each loopback port to the gateway\'s socket\n// of the same name. Reports on file descriptor 3, and then closes it.\nimport { once } from "node:events";\nimport { closeSync, mkdirSync, readFileSync, writeFileSync, writeSync } from "node:fs";\nimport { connect, createServer } from "node:net";\nimport { dirname, join } from "node:path";\n\n// Agents run `pkill node` to stop their own servers.\nprocess.title = "muster-relay";\n\nfunction pipeSocket(source, destination) {\n  source.on("error", () => {}).pipe(destination);\n  source.on("close", () => (source.readableEnded ? destination.destroySoon() : destination.destroy()));\n}\n\nfunction listenOnPort(host, port) {\n  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {\n    const gateway = connect({ path: join(import.meta.dirname, `${port}.sock`), allowHalfOpen: true });\n    pipeSocket(client, gateway);\n    pipeSocket(gateway, client);\n  });\n  return once(server.on("error", () => {}).listen({ host, port, backlog: 1024 }), "listening");\n}\n\nconst { ports, files } = JSON.parse(readFileSync(join(import.meta.dirname, "relay.json"), "utf8"));\n// Written from inside, because an earlier command may have left symlinks in HOME.\nfor (const [path, text] of Object.entries(files)) {\n  try {\n    mkdirSync(dirname(path), { recursive: true });\n    writeFileSync(path, text, { flag: "wx" });\n  } catch {\n    // The file exists, or its directory is read-only: `setup` has configured this tool.\n  }\n}\n// Only the first port, the gateway\'s, is required: another may be privileged, and IPv6 may be disabled.\nconst [first] = await Promise.allSettled(\n  ports.flatMap((port) => ["127.0.0.1", "::1"].map((host) => listenOnPort(host, port))),\n);\nwriteSync(3, first.status === "fulfilled" ? "ready" : String(first.reason));\ncloseSync(3);\n';

// src/sandbox/network.ts
var NETWORK_NOTICE = `Your network is restricted: you can reach the package registries and the hosts that the maintainers allowed, through the proxy in HTTPS_PROXY. If a request fails with status 403, \`curl -s http://127.0.0.1:${GATEWAY_PORT}/refusals\` prints the refused hosts and the setting that allows them. You cannot change that setting. If your task needs such a host, say so in your result.`;
var MOUNT_POINT = "/run/muster";
var START_SCRIPT = `
set -- "$(exec 3>&1 </dev/null >/dev/null 2>&1; cd /; /usr/bin/env -i LD_LIBRARY_PATH="$LD_LIBRARY_PATH" "$0" ${MOUNT_POINT}/relay.mjs &)" "$@"
[ "$1" = ready ] || { echo "muster's network relay did not start with $0. $1" >&2; exit 125; }
shift; exec "$@"`;
async function openProgramGateway({ sandbox, env, network }, variableNames, urls = []) {
  if (!sandbox || network === "open") return openGateway(null, env);
  const { allowed = [], configured = [] } = network?.access ?? {};
  const urlAuthorities = urls.flatMap(findUrlAuthorities);
  const variableAuthorities = variableNames.filter((name) => !/_proxy$/i.test(name)).flatMap((name) => findUrlAuthorities(env[name] ?? ""));
  const loopbackAuthorities = variableAuthorities.filter(isLoopbackAuthority);
  const refusedHosts = /* @__PURE__ */ new Set();
  const gateway = await openGateway(
    {
      ...network?.access,
      allowed: [...allowed, ...urlAuthorities, ...loopbackAuthorities],
      configured: [...configured, ...urlAuthorities, ...variableAuthorities],
      onRefused(target) {
        if (refusedHosts.size < MAX_REFUSED_HOSTS) refusedHosts.add(formatAuthority(target));
        network?.access.onRefused?.(target);
      }
    },
    env
  );
  gateway.addRoute("refusals", (_request, response) => {
    const lines = [...refusedHosts].map((host) => `muster refused ${host}. ${formatNetworkHint([host])}
`);
    response.end(lines.join("") || "No request has been refused.\n");
  });
  return gateway;
}
function listRelayRuntimePaths() {
  const memoryMaps = existsSync("/proc/self/maps") ? readFileSync("/proc/self/maps", "utf8") : "";
  const libraries = memoryMaps.match(/\/.*\.so(\.\d+)*$/gm) ?? [];
  return [process.execPath, ...new Set(libraries.map((library) => dirname(library)))];
}
function prepareNamespace({ sockets }, network, env) {
  if (!sockets) return { args: [], commandPrefix: [], env };
  const { directory, ports } = sockets;
  const { variables = {}, homeFiles = {} } = typeof network === "object" ? network : {};
  const files = Object.entries(homeFiles).map(([path, text]) => [join2(env.HOME ?? "/", path), text]);
  writeFileSync(join2(directory, "relay.mjs"), relay_default);
  writeFileSync(join2(directory, "relay.json"), JSON.stringify({ ports, files: Object.fromEntries(files) }));
  return {
    args: ["--unshare-net", "--ro-bind", directory, MOUNT_POINT],
    commandPrefix: ["/bin/sh", "-c", START_SCRIPT, process.execPath],
    env: { ...variables, ...env, ...getProxyVariables(env) }
  };
}
function getProxyVariables(env) {
  const url = `http://127.0.0.1:${GATEWAY_PORT}`;
  const noProxy = "localhost,.localhost,127.0.0.1,0.0.0.0,::1";
  const javaOptions = [
    // Java reads the home directory from /etc/passwd.
    `"-Duser.home=${env.HOME}"`,
    env.JAVA_TOOL_OPTIONS?.replace(/-Dhttps?\.(proxy|nonProxy)\w+=\S*/g, ""),
    ...["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${GATEWAY_PORT}`),
    "-Daether.connector.http.useSystemProperties=true"
  ];
  return {
    ...{ HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: void 0, NO_PROXY: noProxy },
    ...{ http_proxy: url, https_proxy: url, all_proxy: void 0, no_proxy: noProxy },
    ...{ YARN_HTTP_PROXY: url, YARN_HTTPS_PROXY: url, NODE_USE_ENV_PROXY: "1" },
    JAVA_TOOL_OPTIONS: javaOptions.filter(Boolean).join(" ")
  };
}

// src/sandbox/services.ts
import { join as join3 } from "node:path";

// src/sandbox/start-services.mjs?raw
var start_services_default = '// Runs before a step\'s command, in its namespace. Starts each service, waits until it is ready, and exits. The services\n// keep running, and are killed with the step\'s other processes.\nimport { spawn } from "node:child_process";\nimport { once } from "node:events";\nimport { closeSync, mkdirSync, openSync, readFileSync, rmSync } from "node:fs";\nimport { join } from "node:path";\nimport { setTimeout as sleep } from "node:timers/promises";\n\nconst POLL_INTERVAL_MS = 50;\n/** How long a service has to fail on a port that is in use, if its `ready` passes before it has started. */\nconst BIND_TIMEOUT_MS = 3000;\nconst MAX_LOG_LENGTH = 4000;\n\n// biome-ignore lint/style/noProcessEnv: this file is the entry point of its own process.\nconst { MUSTER_SERVICES, MUSTER_PROCESS } = process.env;\nconst { commands, directory, env, timeoutMs, isOptional, failureExitCode } = JSON.parse(MUSTER_SERVICES);\n\n/** Returns null once the service is ready, or else the error message. */\nasync function startService(name, { run, ready }) {\n  const temporaryDirectory = join(directory, name);\n  mkdirSync(temporaryDirectory, { recursive: true, mode: 0o700 });\n  const logFile = `${temporaryDirectory}.log`;\n  const runShell = (command, outputFile) => {\n    const output = openSync(outputFile, "w");\n    const child = spawn("/bin/sh", ["-ec", command], {\n      // The watchdog finds the step\'s processes by MUSTER_PROCESS.\n      env: { ...env, TMPDIR: temporaryDirectory, MUSTER_PROCESS },\n      stdio: ["ignore", output, output],\n    });\n    closeSync(output);\n    return child;\n  };\n  const readyLogFile = `${temporaryDirectory}.ready.log`;\n  const isReady = async () => !ready || (await once(runShell(ready, readyLogFile), "exit"))[0] === 0;\n  let isTaken = false;\n  const waitUntilReady = async () => {\n    isTaken = Boolean(ready) && (await isReady());\n    const failure = Promise.withResolvers();\n    runShell(run, logFile).on("exit", (code, signal) => {\n      // A command that exits with 0 may have started a daemon.\n      if (code !== 0) failure.resolve(`exited with ${signal ?? `code ${code}`} before it was ready`);\n    });\n    const poll = async () => {\n      if (isTaken) await sleep(BIND_TIMEOUT_MS);\n      while (!(await isReady())) await sleep(POLL_INTERVAL_MS);\n      return null;\n    };\n    return Promise.race([failure.promise, poll()]);\n  };\n  const timeout = sleep(timeoutMs, `was not ready after ${timeoutMs / 1000}s`);\n  const reason = await Promise.race([waitUntilReady(), timeout]);\n  if (reason === null) return null;\n  const logs = [logFile, readyLogFile].map((file) => readFileSync(file, { encoding: "utf8", flag: "a+" }));\n  // Whole lines only: part of a secret would not be redacted.\n  const excerpts = logs.map((log) =>\n    log.length > MAX_LOG_LENGTH ? log.slice(-MAX_LOG_LENGTH).replace(/.*/, "") : log,\n  );\n  const hint = isTaken\n    ? "Its `ready` passed before it started, so another server probably has its port."\n    : `Check services.${name} in the definition.`;\n  return `${excerpts.join("")}\\nerror: service "${name}" ${reason}. ${hint}`.trimStart();\n}\n\nrmSync(directory, { recursive: true, force: true });\n// In order, because a service may need an earlier one.\nfor (const [name, service] of Object.entries(commands)) {\n  const errorMessage = await startService(name, service);\n  if (errorMessage === null) continue;\n  console.error(errorMessage);\n  if (!isOptional) process.exit(failureExitCode);\n}\nprocess.exit(0);\n';

// src/sandbox/services.ts
var WRAPPER_SCRIPT = `
NODE_OPTIONS= NODE_USE_ENV_PROXY= "$0" --input-type=module -e "$1" </dev/null >&2 || exit
unset MUSTER_SERVICES; shift; exec "$@"`;
var NOBODY_ID = "65534";
var SERVICE_FAILURE_EXIT_CODE = 113;
function prepareServices({ services, sandbox, home }, env, allow) {
  if (!services) return { args: [], commandPrefix: [], env: {} };
  const { variableNames, ...settings } = services;
  const entries = Object.entries(env).filter(([name]) => !allow.includes(name) || variableNames.includes(name));
  const directory = sandbox ? "/tmp/muster-services" : join3(home, "services");
  const starterSettings = { ...settings, directory, failureExitCode: SERVICE_FAILURE_EXIT_CODE };
  return {
    // PostgreSQL and other servers refuse to run as root. This changes only the id that the sandbox shows.
    args: process.getuid?.() === 0 ? ["--uid", NOBODY_ID, "--gid", NOBODY_ID] : [],
    commandPrefix: ["/bin/sh", "-c", WRAPPER_SCRIPT, process.execPath, start_services_default],
    env: { MUSTER_SERVICES: JSON.stringify({ ...starterSettings, env: Object.fromEntries(entries) }) }
  };
}

// src/sandbox/confine.ts
var ISOLATION_ARGS = [
  ...["--unshare-user", "--unshare-pid", "--unshare-ipc", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
  ...["--dev", "/dev", "--proc", "/proc"]
];
var ROOT_ONLY_PATHS = [
  "/etc/shadow",
  "/etc/shadow-",
  "/etc/gshadow",
  "/etc/gshadow-",
  "/etc/ssh",
  "/etc/ssl/private"
];
var READ_ONLY_HOME_PATHS = [".config", ".local/bin", ".local/lib"];
function getSandboxHome({ home }) {
  return join4(home, "user");
}
function confineProgram(argv, confinement, grants) {
  const { worktree: cwd } = confinement;
  const allowedEnv = { ...filterEnvironment(confinement.env, grants.allow), ...confinement.variables };
  if (!confinement.sandbox) {
    const services2 = prepareServices(confinement, allowedEnv, grants.allow);
    return { argv: [...services2.commandPrefix, ...argv], cwd, env: { ...allowedEnv, ...services2.env, ...grants.set } };
  }
  const home = getSandboxHome(confinement);
  mkdirSync(home, { recursive: true, mode: 448 });
  const env = { ...allowedEnv, ...getVersionManagerEnv(allowedEnv) };
  const hiddenDirectories = listHiddenDirectories(confinement);
  const variablePaths = [...PATH_VARIABLES, ...grants.allow].flatMap((name) => env[name] ?? []).filter(isFileOrDirectory);
  const requestedPaths = [
    ...listToolchainPaths(env.PATH, hiddenDirectories),
    ...variablePaths,
    ...grants.readable ?? [],
    ...listRelayRuntimePaths()
  ];
  const toolPaths = requestedPaths.filter(
    (path) => !hiddenDirectories.some((directory) => isWithin(directory, tryRealpath(path) ?? path))
  );
  const maskedDirectories = hiddenDirectories.filter(
    (directory) => SYSTEM_DIRECTORIES.some((systemDirectory) => directory !== systemDirectory && isWithin(directory, systemDirectory))
  );
  const isAlreadyMounted = (path) => SYSTEM_DIRECTORIES.some((systemDirectory) => isWithin(path, systemDirectory)) && !maskedDirectories.some((directory) => isWithin(path, directory));
  const readable = [
    ...toolPaths,
    ...[...toolPaths, "/etc/resolv.conf", "/etc/hosts"].flatMap((path) => tryRealpath(path) ?? [])
  ];
  const mounts = [
    ...getSystemMounts(),
    ...maskedDirectories.flatMap((directory) => ["--tmpfs", directory]),
    ...removeNestedPaths(readable.filter((path) => !isAlreadyMounted(path))).flatMap((path) => [
      "--ro-bind-try",
      path,
      path
    ]),
    ...confinement.objects.flatMap((path) => ["--ro-bind", path, path]),
    ...grants.persistHome ? ["--bind", home, home] : ["--tmpfs", home, ...getHomeMounts(home, home)],
    ...[cwd, ...grants.writable ?? []].flatMap((path) => ["--bind", path, path])
  ];
  const sandboxEnv = { ...env, PATH: listPathDirectories(env.PATH).join(delimiter), HOME: home, TMPDIR: "/tmp" };
  const namespace = prepareNamespace(grants.gateway, confinement.network, sandboxEnv);
  const services = prepareServices(confinement, namespace.env, grants.allow);
  const args = [...ISOLATION_ARGS, ...mounts, ...namespace.args, ...services.args, "--chdir", cwd];
  return {
    argv: [
      findProgram("bwrap", env) ?? "bwrap",
      ...args,
      "--",
      ...namespace.commandPrefix,
      ...services.commandPrefix,
      ...argv
    ],
    cwd,
    env: { ...namespace.env, ...services.env, ...grants.set }
  };
}
function listHiddenDirectories({ env, objects, hiddenObjects = [], home, worktree }) {
  const gitDirectories = [...objects, ...hiddenObjects].map((directory) => dirname2(directory));
  const checkouts = gitDirectories.filter((directory) => directory.endsWith("/.git")).map((directory) => dirname2(directory));
  const runnerDirectory = join4(env.RUNNER_TEMP ?? "/", "../..");
  const jobDirectories = [env.RUNNER_TEMP, existsSync2(join4(runnerDirectory, ".runner")) && runnerDirectory];
  const directories = [
    env.HOME,
    env.XDG_CACHE_HOME,
    env.TMPDIR,
    "/tmp",
    ...jobDirectories,
    ...checkouts,
    ...gitDirectories,
    home,
    worktree
  ];
  return directories.flatMap((directory) => directory && tryRealpath(directory) || []).sort();
}
function getSystemMounts() {
  const system = SYSTEM_DIRECTORIES.filter((path) => existsSync2(path)).flatMap(
    (path) => lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path]
  );
  const masks = ROOT_ONLY_PATHS.filter((path) => tryRealpath(path) === path).flatMap(
    (path) => statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path]
  );
  return [...system, ...masks, "--tmpfs", "/tmp", "--tmpfs", "/var/tmp"];
}
function getHomeMounts(home, directory) {
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    const path = join4(directory, entry.name);
    if (entry.isSymbolicLink()) return ["--symlink", readlinkSync(path), path];
    if (!entry.isDirectory()) return entry.isFile() ? ["--ro-bind", path, path] : [];
    if (path === join4(home, ".local")) return getHomeMounts(home, path);
    return [READ_ONLY_HOME_PATHS.includes(relative(home, path)) ? "--ro-bind" : "--bind", path, path];
  });
}
function isFileOrDirectory(path) {
  const stats = isAbsolute(path) && tryRealpath(path) !== null && statSync(path);
  return stats && (stats.isFile() || stats.isDirectory());
}
function removeNestedPaths(paths) {
  return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));
}
async function checkSandbox(env) {
  var _stack = [];
  try {
    const hint = 'To run agents unconfined instead, set "sandbox: off" in the definition.';
    const bwrap = findProgram("bwrap", env);
    if (!bwrap) {
      throw new Error(
        `The sandbox needs bubblewrap (Linux only), and bwrap is not on PATH. Install it, as with "sudo apt-get install bubblewrap". ${hint}`
      );
    }
    const gateway = __using(_stack, await openGateway({ allowed: [], configured: [] }, env), true);
    const { args, commandPrefix } = prepareNamespace(gateway, void 0, {});
    const runtimeMounts = listRelayRuntimePaths().flatMap((path) => ["--ro-bind-try", path, path]);
    const mounts = [...getSystemMounts(), ...runtimeMounts];
    try {
      await execa(bwrap, [...ISOLATION_ARGS, ...mounts, ...args, "--", ...commandPrefix, "/bin/sh", "-c", ":"], {
        env: { LD_LIBRARY_PATH: env.LD_LIBRARY_PATH },
        extendEnv: false
      });
    } catch (error) {
      const errorMessage = String(Object(error).stderr ?? "").trim() || getErrorMessage(error);
      throw new Error(
        `bubblewrap cannot run here (${errorMessage}). It needs user and network namespaces, which a container may forbid; on Ubuntu 24.04, run "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0". ${hint}`
      );
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

// src/agents/packages.json
var packages_default = {
  claude: { name: "@anthropic-ai/claude-code", version: "2.1.361" },
  codex: { name: "@openai/codex", version: "0.182.0" },
  gemini: { name: "@google/gemini-cli", version: "0.72.0" },
  opencode: { name: "opencode-ai", version: "1.19.6" },
  copilot: { name: "@github/copilot", version: "1.0.102" }
};

// src/agents/login.ts
import { basename, join as join5 } from "node:path";
import { isDeepStrictEqual } from "node:util";

// src/agents/login-lock.ts
import { readlinkSync as readlinkSync2, rmSync as rmSync2, symlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var POLL_INTERVAL_MS = 200;
var heldLocks = /* @__PURE__ */ new Set();
function tryAcquireLock(path) {
  if (heldLocks.has(path)) return false;
  try {
    symlinkSync(String(process.pid), path);
  } catch (error) {
    if (Object(error).code === "EEXIST") {
      removeStaleLock(path);
      return false;
    }
  }
  heldLocks.add(path);
  return true;
}
function removeStaleLock(path) {
  try {
    const ownerPid = Number(readlinkSync2(path));
    if (ownerPid === process.pid || !isProcessAlive(ownerPid)) rmSync2(path);
  } catch {
  }
}
async function acquireRefreshLock(path, needsRefresh, signal) {
  while (needsRefresh() && !signal.aborted) {
    if (tryAcquireLock(path)) {
      let isHeld = true;
      return () => {
        if (!isHeld) return;
        isHeld = false;
        heldLocks.delete(path);
        removeStaleLock(path);
      };
    }
    await sleep(POLL_INTERVAL_MS);
  }
  return null;
}

// src/agents/login.ts
var REFRESHABLE_FIELD = /token$|^(access|refresh|last_refresh)$|^expir/i;
var SECRET_FIELD = /tokens?$|key$|secret$|^(access|refresh)$/i;
var SYNC_INTERVAL_MS = 500;
var REFRESH_MARGIN_MS = 5 * 6e4;
var MAX_LOOKAHEAD_MS = 4 * 36e5;
function readLogin({ login }, env) {
  const entries = Object.entries(readJsonObject(tryRealpath(login.getPath(env)) ?? "") ?? {});
  const fields = entries.filter(([name]) => login.fields?.test(name) ?? true);
  return fields.length > 0 ? Object.fromEntries(fields) : void 0;
}
function getLoginCopyPath({ login }, env, configDirectory) {
  return join5(configDirectory, basename(login.getPath(env)));
}
function findLoginTokens(login, name = "") {
  if (typeof login === "string") return SECRET_FIELD.test(name) && login.length >= 16 ? listSecretEncodings(login) : [];
  const isTokenMap = /.tokens$/i.test(name);
  return Object.entries(login ?? {}).flatMap(([key, value]) => findLoginTokens(value, isTokenMap ? name : key));
}
async function startLoginSync(adapter, { agent, confinement: { env }, timeoutMs, signal }, configDirectory, onTokens) {
  const copyPath = getLoginCopyPath(adapter, env, configDirectory);
  const needsRefresh = (login = readLogin(adapter, env)) => {
    const expiresAt = Number(login && adapter.login.getExpiry?.(login, agent));
    return expiresAt > 0 && expiresAt < Date.now() + Math.min(timeoutMs, MAX_LOOKAHEAD_MS) + REFRESH_MARGIN_MS;
  };
  const releaseLock = await acquireRefreshLock(`${adapter.login.getPath(env)}.muster-lock`, needsRefresh, signal);
  let copiedLogin;
  const syncToCopy = () => {
    const login = readLogin(adapter, env);
    if (!login || isDeepStrictEqual(login, copiedLogin)) return;
    onTokens(findLoginTokens(login));
    const shouldForceRefresh = releaseLock && !copiedLogin && needsRefresh(login);
    replaceFile(copyPath, shouldForceRefresh && adapter.login.markExpired?.(login, agent) || login);
    copiedLogin = login;
  };
  const syncFromCopy = () => {
    const currentCopy = readJsonObject(copyPath);
    if (isDeepStrictEqual(mergeRefreshedTokens(copiedLogin, copiedLogin, currentCopy), copiedLogin)) return;
    const file = tryRealpath(adapter.login.getPath(env)) ?? "";
    const userLogin = readJsonObject(file);
    if (userLogin) replaceFile(file, Object(mergeRefreshedTokens(userLogin, copiedLogin, currentCopy)));
  };
  const sync = () => {
    try {
      syncFromCopy();
      syncToCopy();
    } catch {
    }
    if (!needsRefresh(copiedLogin)) releaseLock?.();
  };
  try {
    syncToCopy();
  } catch (error) {
    releaseLock?.();
    throw error;
  }
  const timer = copiedLogin && setInterval(sync, SYNC_INTERVAL_MS);
  return {
    login: copiedLogin,
    end() {
      clearInterval(timer);
      if (timer) sync();
      releaseLock?.();
      removePath(copyPath);
    }
  };
}
function mergeRefreshedTokens(userLogin, copiedLogin, currentCopy, name = "") {
  if (typeof userLogin !== "object" || userLogin === null || Array.isArray(userLogin)) {
    const isToken = REFRESHABLE_FIELD.test(name) && typeof userLogin !== "object" && typeof currentCopy === typeof userLogin;
    return isToken && currentCopy && currentCopy !== EXPIRED_AT && userLogin === copiedLogin ? currentCopy : userLogin;
  }
  const fields = Object.entries(userLogin);
  return Object.fromEntries(
    fields.map(([key, value]) => [
      key,
      mergeRefreshedTokens(value, Object(copiedLogin)[key], Object(currentCopy)[key], key)
    ])
  );
}

// src/agents/provider-errors.ts
var QUOTA_EXHAUSTED = /insufficient_quota|exceeded your current quota(?!.*retry (in|after))|^quota exceeded\.|daily quota|limit: 0(?!\.?\d)|spend(ing)?[ _](cap|limit)|regain access on|credit balance|out of credits|upgrade to plus:|payment required/is;
var MODEL_NOT_FOUND = /\bmodel (\S+ )?(not found|(does|it may) not exist)|\bmodels\/\S+ is not found/i;
var AUTH_FAILED = /api[ _-]?key (is )?(not valid|invalid)|(invalid|incorrect) (x-)?api[ _-]?key|unauthori[sz]ed|not logged in|authenticat|sign in again/i;
var TRANSIENT_ERROR = /rate.?limit|usage limit|too many requests|overloaded|internal server error|service unavailable|bad gateway|high demand|at capacity|resource.exhausted|ECONN(REFUSED|RESET)|connection (error|failed)|fetch failed|error sending request|(unable to|cannot) connect|network error|stream closed before|request timed out|error: terminated/i;
var HTTP_STATUS = /(?:status|"code"|HTTP)\W{0,3}([45]\d\d)\b/i;
var MAX_RETRIES = 3;
var MAX_RETRY_DELAY_MS = 1e4;
var MAX_CLASSIFIED_LENGTH = 1e4;
function classifyProviderError(error) {
  const message = error.message.slice(0, MAX_CLASSIFIED_LENGTH);
  const { status = Number(HTTP_STATUS.exec(message)?.[1]), kind, transient } = error;
  if (kind) return kind;
  if ([401, 402, 403].includes(status) || QUOTA_EXHAUSTED.test(message)) return "account";
  if (status === 408 || status === 429 || status >= 500) return "rate_limit";
  if (AUTH_FAILED.test(message) || MODEL_NOT_FOUND.test(message)) return "account";
  return transient || TRANSIENT_ERROR.test(message) ? "rate_limit" : "crash";
}
function shouldAbortRetries(retries) {
  const last = retries.at(-1);
  if (!last || classifyProviderError(last) === "crash") return false;
  const maxRetries = classifyProviderError(last) === "account" ? 2 : MAX_RETRIES;
  const isQuotaExhausted = classifyProviderError(last) === "account" && QUOTA_EXHAUSTED.test(last.message.slice(0, MAX_CLASSIFIED_LENGTH));
  return retries.length >= maxRetries || isQuotaExhausted || isLongDelay(last.retryAfterMs);
}
function isLongDelay(ms = 0) {
  return ms > MAX_RETRY_DELAY_MS && Number.isFinite(ms);
}
function createProviderFailure(error, adapter, agent, env) {
  const kind = classifyProviderError(error);
  const errorMessage = error.message.trim().slice(0, 1e3);
  if (kind === "account") {
    const hint = MODEL_NOT_FOUND.test(errorMessage) ? `Correct the agent's "model".` : formatKeyHint(adapter, agent, env);
    return { kind, message: `${agent.use} was refused: ${errorMessage}
${hint}` };
  }
  const retryAfterMs = kind === "rate_limit" && isLongDelay(error.retryAfterMs) && error.retryAfterMs;
  return {
    kind,
    message: `${agent.use} failed: ${errorMessage}`,
    ...retryAfterMs && { retry_after_ms: retryAfterMs }
  };
}
function createAccountLimitFailure(limit, { use }) {
  return limit.kind === "usage_window" ? {
    kind: "rate_limit",
    message: `${use} has used up its usage window: ${limit.message}`,
    resets_at: limit.resetsAt
  } : {
    kind: "account",
    message: `${use} was refused: ${limit.message}
Raise the account's spend limit, or wait until it resets.`
  };
}
function formatKeyHint(adapter, agent, env) {
  const keyVariables = adapter.getKeyVariables(agent);
  const allowedEnv = filterEnvironment(env, keyVariables);
  const usedVariable = keyVariables.find((name) => allowedEnv[name]);
  if (usedVariable) return `Check the key in ${usedVariable}, and that its account has credit.`;
  const filteredVariable = keyVariables.find((name) => env[name]);
  if (filteredVariable)
    return `${filteredVariable} holds muster's own GitHub token, which no agent gets. Put a token of its own there.`;
  return `Set ${keyVariables.join(" or ")}, or log in by running "${adapter.login.command}".`;
}

// src/agents/check.ts
function getPinnedPackage(name) {
  return `${packages_default[name].name}@${packages_default[name].version}`;
}
function formatNotInstalledError(name) {
  return `${name} is not on PATH. Install it with "npm install --global ${getPinnedPackage(name)}".`;
}
async function getCliVersion(name, env) {
  const program = findProgram(name, env);
  if (!program) return null;
  const options = { cwd: "/", env: { ...filterEnvironment(env, []), COPILOT_AUTO_UPDATE: "false" }, timeout: 6e4 };
  const { stdout } = await execa(program, ["--version"], { ...options, extendEnv: false }).catch(() => ({
    stdout: ""
  }));
  return /\d+\.\d+\.\d+/.exec(stdout)?.[0] ?? null;
}
async function checkAgent(agent, env) {
  const { use } = agent;
  if (!isCli(use)) return null;
  const adapter = ADAPTERS[use];
  const validationError = adapter.validateAgent?.(agent);
  if (validationError) return validationError;
  if (!findProgram(use, env)) return formatNotInstalledError(use);
  if (!await getCliVersion(use, env)) {
    return `"${use} --version" fails. Install it again, with its install scripts: "npm install --global --ignore-scripts=false ${getPinnedPackage(use)}".`;
  }
  const variableNames = [...adapter.getKeyVariables(agent), ...agent.env ?? []];
  const allowedEnv = filterEnvironment(env, variableNames);
  const login = readLogin(adapter, env);
  const inKeychain = process.platform === "darwin" && (use === "claude" || login !== void 0);
  if (agent.base_url || variableNames.some((name) => allowedEnv[name]) || findLoginTokens(login).length > 0 || inKeychain)
    return null;
  return `${use} has no key, and no login that is kept in a file. ${formatKeyHint(adapter, agent, env)}`;
}

export {
  parseAuthority,
  parseUrlTarget,
  formatAuthority,
  findUrlAuthorities,
  isLoopbackHost,
  isLoopbackAuthority,
  findUpstreamProxy,
  connectToProxy,
  openProxyTunnel,
  removeHopByHopHeaders,
  isListening,
  NETWORK_NOTICE,
  openProgramGateway,
  filterEnvironment,
  SERVICE_FAILURE_EXIT_CODE,
  getSandboxHome,
  confineProgram,
  checkSandbox,
  readLogin,
  getLoginCopyPath,
  findLoginTokens,
  startLoginSync,
  packages_default,
  classifyProviderError,
  shouldAbortRetries,
  createProviderFailure,
  createAccountLimitFailure,
  getPinnedPackage,
  formatNotInstalledError,
  getCliVersion,
  checkAgent
};
