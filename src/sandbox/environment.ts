import { isGitHubCredential } from "../schema/credentials.ts";
import type { Env } from "../util/env.ts";

/** Variables that name files or directories, which the sandbox mounts read-only. */
export const PATH_VARIABLES = [
  ...["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO"],
  ...["JAVA_HOME", "GOROOT", "DOTNET_ROOT", "RUSTUP_HOME"],
];

const SAFE_VARIABLES = new Set([
  ...["PATH", "HOME", "TMPDIR", "USER", "LOGNAME", "SHELL", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "TZ", "CI"],
  ...["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy"],
  ...["LD_LIBRARY_PATH", "PKG_CONFIG_PATH", "PYENV_ROOT", "PYENV_VERSION", "RBENV_VERSION", "RUSTUP_TOOLCHAIN"],
  ...["ASDF_DATA_DIR", "MISE_DATA_DIR", "VOLTA_HOME"],
  // An Actions runner uses this to find a job's orphaned processes.
  "RUNNER_TRACKING_ID",
  ...PATH_VARIABLES,
]);

/** Keeps SAFE_VARIABLES and `names`. A variable that contains one of muster's GitHub credentials is always removed. */
export function filterEnvironment(env: Env, names: readonly string[]): Env {
  const credentials = Object.entries(env).flatMap(([name, value]) =>
    isGitHubCredential(name) && value && value.length >= 8 ? [value] : [],
  );
  const allowed = Object.entries(env).filter(
    ([name, value]) =>
      (SAFE_VARIABLES.has(name) || names.includes(name)) &&
      !isGitHubCredential(name) &&
      !credentials.some((credential) => value?.includes(credential)),
  );
  // The board is on loopback, and its key must not be sent to a proxy.
  const noProxyHosts = [env.no_proxy ?? env.NO_PROXY, "127.0.0.1", "localhost"].filter(Boolean).join(",");
  return {
    ...Object.fromEntries(allowed),
    no_proxy: noProxyHosts,
    NO_PROXY: noProxyHosts,
    TERM: "dumb",
    NO_COLOR: "1",
  };
}
