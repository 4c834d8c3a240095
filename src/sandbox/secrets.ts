import { unescape as percentDecode } from "node:querystring";
import { isGitHubCredential } from "../schema/credentials.ts";
import type { Env } from "../util/env.ts";

const SECRET_NAME = /(^|_)(API_?KEY|(ACCESS|PRIVATE|SECRET)_KEY|TOKEN|SECRET|PASSWORD|PASSWD)$/i;
const SENSITIVE_NAME = /KEY|TOKEN|SECRET|PASS|AUTH|CREDENTIAL/i;
/** Matches a word, a region, a list of flags, or a URL with no component that could contain a password. */
const NON_SECRET_VALUE = /^([a-z]{1,15}|[a-z]{2,12}(-[a-z]+)+-?\d|--.*|\w+:\/\/[\w.:-]+(\/\w{0,12}){0,2}\/?)$/;
const PROXY_NAME = /^(https?|all)_proxy$/i;
const WORD = /^[a-z]{1,15}$/;
const PATH = /^(\/[\w.@-]+)+\/?$/;
/** A shorter value would match ordinary code by chance. */
const MIN_SECRET_LENGTH = 8;
/** Default passwords of test services. Treating them as secrets would block every change that names the service. */
const PLACEHOLDER = /^(postgres(ql)?|password|changeme|rabbitmq|minioadmin|localstack)$/i;

/** The user and the password in a URL. A password may contain an unescaped "@" or "/", but is not a port and a path. */
const URL_USER_INFO = /:\/\/([^\s/:@]*)(?::(?!\d+[/?])([^\s@]*(?:@[^\s@/?]*)*))?@/g;
/** A password in a URL's query or in a connection string. */
const PASSWORD_PARAMETER = /(?:^|[?&; ])[\w-]{0,30}(?:password|pwd|token|secret|api_?key|sig)=([^\s&;]+)/gi;
const TOKEN = /^(?=.*\d)(?=.*[a-z])\w[\w+/=.-]{15,}$/i;

/** Returns the values of well-known secret variables, and those of `names` unless they are clearly not secret. */
export function findSecrets(env: Env, names: readonly string[]): string[] {
  return collectSecretValues(env, names, (value) => !NON_SECRET_VALUE.test(value));
}

/**
 * Returns the secrets of the variables that a program with `names` receives, without those that may be settings, such as
 * compiler flags. Removing one of these from a file does not break a build.
 */
export function findCredentials(env: Env, names: readonly string[]): string[] {
  const entries = Object.entries(env).filter(([name]) => names.includes(name) || PROXY_NAME.test(name));
  return collectSecretValues(Object.fromEntries(entries), names, (value) => TOKEN.test(value));
}

/** `isSecretValue` decides for a variable in `names` whose name does not suggest a secret. */
function collectSecretValues(env: Env, names: readonly string[], isSecretValue: (value: string) => boolean): string[] {
  const values = Object.entries(env).flatMap(([name, raw = ""]) => {
    const value = raw.trim();
    if (isGitHubCredential(name)) return [value];
    // POSTGRES_PASSWORD=postgres in a job must not block every commit that contains the word.
    if (SECRET_NAME.test(name) && !WORD.test(value)) return [value, ...findUrlCredentials(value)];
    if (PROXY_NAME.test(name)) return findUrlCredentials(value.includes("://") ? value : `http://${value}`);
    if (name === "ANTHROPIC_CUSTOM_HEADERS") return extractHeaderCredentials(value);
    if (!names.includes(name) || PATH.test(value)) return [];
    return [...(SENSITIVE_NAME.test(name) || isSecretValue(value) ? [value] : []), ...findUrlCredentials(value)];
  });
  return values.flatMap(listSecretEncodings);
}

/** Returns the passwords and tokens in the URLs and connection strings of `text`, as written and percent-decoded. */
export function findUrlCredentials(text: string): string[] {
  const userInfo = [...text.matchAll(URL_USER_INFO)].flatMap(([, user = "", password = ""]) => [
    TOKEN.test(user) ? user : "",
    // A test database's password often repeats its user, which is the project's name.
    password === user ? "" : password,
  ]);
  const parameters = [...text.matchAll(PASSWORD_PARAMETER)].map(([, value = ""]) => value);
  return [...userInfo, ...parameters]
    .flatMap((value) => [value, percentDecode(value)])
    .filter((value) => value.length >= MIN_SECRET_LENGTH && !value.startsWith("${"));
}

/** Returns KEY from each header line such as `Authorization: Bearer KEY`. */
function extractHeaderCredentials(headers: string): string[] {
  const lines = [...headers.matchAll(/^(.*?):.*?(\S+)\s*$/gm)];
  return lines.flatMap(([, name = "", value = ""]) => (SENSITIVE_NAME.test(name) ? [value] : []));
}

/** Returns the forms in which `secret` may be printed: plain, line by line, JSON-escaped, URL-encoded and base64. */
export function listSecretEncodings(secret: string): string[] {
  if (secret.length < MIN_SECRET_LENGTH || PLACEHOLDER.test(secret)) return [];
  const lines = secret.split(/\r?\n/).filter((line) => line.length >= 32 && !line.startsWith("-----"));
  const encoded = [JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), ...listBase64Encodings(secret)];
  return [...new Set([secret, ...lines, ...encoded])];
}

/**
 * Within longer text, a secret has three base64 encodings, by its offset modulo 3. The characters at each end depend on
 * the adjacent bytes and are dropped.
 */
function listBase64Encodings(secret: string): string[] {
  return [0, 1, 2].map((offset) => {
    const bytes = Buffer.from(" ".repeat(offset) + secret);
    return bytes.toString("base64").slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
}

export function containsSecret(text: string, secrets: readonly string[]): boolean {
  return secrets.some((secret) => secret !== "" && text.includes(secret));
}

export function redactSecrets(text: string, secrets: readonly string[]): string {
  // Longest first, so that a secret that contains another is redacted completely.
  return secrets
    .filter((secret) => containsSecret(text, [secret]))
    .sort((a, b) => b.length - a.length)
    .reduce((redacted, secret) => redacted.replaceAll(secret, "***"), text);
}
