import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  isGitHubCredential
} from "./chunk-TLZD6BXE.js";

// src/sandbox/secrets.ts
import { unescape as percentDecode } from "node:querystring";
var SECRET_NAME = /(^|_)(API_?KEY|(ACCESS|PRIVATE|SECRET)_KEY|TOKEN|SECRET|PASSWORD|PASSWD)$/i;
var SENSITIVE_NAME = /KEY|TOKEN|SECRET|PASS|AUTH|CREDENTIAL/i;
var NON_SECRET_VALUE = /^([a-z]{1,15}|[a-z]{2,12}(-[a-z]+)+-?\d|--.*|\w+:\/\/[\w.:-]+(\/\w{0,12}){0,2}\/?)$/;
var PROXY_NAME = /^(https?|all)_proxy$/i;
var WORD = /^[a-z]{1,15}$/;
var PATH = /^(\/[\w.@-]+)+\/?$/;
var MIN_SECRET_LENGTH = 8;
var PLACEHOLDER = /^(postgres(ql)?|password|changeme|rabbitmq|minioadmin|localstack)$/i;
var URL_USER_INFO = /:\/\/([^\s/:@]*)(?::(?!\d+[/?])([^\s@]*(?:@[^\s@/?]*)*))?@/g;
var PASSWORD_PARAMETER = /(?:^|[?&; ])[\w-]{0,30}(?:password|pwd|token|secret|api_?key|sig)=([^\s&;]+)/gi;
var TOKEN = /^(?=.*\d)(?=.*[a-z])\w[\w+/=.-]{15,}$/i;
function findSecrets(env, names) {
  return collectSecretValues(env, names, (value) => !NON_SECRET_VALUE.test(value));
}
function findCredentials(env, names) {
  const entries = Object.entries(env).filter(([name]) => names.includes(name) || PROXY_NAME.test(name));
  return collectSecretValues(Object.fromEntries(entries), names, (value) => TOKEN.test(value));
}
function collectSecretValues(env, names, isSecretValue) {
  const values = Object.entries(env).flatMap(([name, raw = ""]) => {
    const value = raw.trim();
    if (isGitHubCredential(name)) return [value];
    if (SECRET_NAME.test(name) && !WORD.test(value)) return [value, ...findUrlCredentials(value)];
    if (PROXY_NAME.test(name)) return findUrlCredentials(value.includes("://") ? value : `http://${value}`);
    if (name === "ANTHROPIC_CUSTOM_HEADERS") return extractHeaderCredentials(value);
    if (!names.includes(name) || PATH.test(value)) return [];
    return [...SENSITIVE_NAME.test(name) || isSecretValue(value) ? [value] : [], ...findUrlCredentials(value)];
  });
  return values.flatMap(listSecretEncodings);
}
function findUrlCredentials(text) {
  const userInfo = [...text.matchAll(URL_USER_INFO)].flatMap(([, user = "", password = ""]) => [
    TOKEN.test(user) ? user : "",
    // A test database's password often repeats its user, which is the project's name.
    password === user ? "" : password
  ]);
  const parameters = [...text.matchAll(PASSWORD_PARAMETER)].map(([, value = ""]) => value);
  return [...userInfo, ...parameters].flatMap((value) => [value, percentDecode(value)]).filter((value) => value.length >= MIN_SECRET_LENGTH && !value.startsWith("${"));
}
function extractHeaderCredentials(headers) {
  const lines = [...headers.matchAll(/^(.*?):.*?(\S+)\s*$/gm)];
  return lines.flatMap(([, name = "", value = ""]) => SENSITIVE_NAME.test(name) ? [value] : []);
}
function listSecretEncodings(secret) {
  if (secret.length < MIN_SECRET_LENGTH || PLACEHOLDER.test(secret)) return [];
  const lines = secret.split(/\r?\n/).filter((line) => line.length >= 32 && !line.startsWith("-----"));
  const encoded = [JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), ...listBase64Encodings(secret)];
  return [.../* @__PURE__ */ new Set([secret, ...lines, ...encoded])];
}
function listBase64Encodings(secret) {
  return [0, 1, 2].map((offset) => {
    const bytes = Buffer.from(" ".repeat(offset) + secret);
    return bytes.toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor(bytes.length * 4 / 3));
  });
}
function containsSecret(text, secrets) {
  return secrets.some((secret) => secret !== "" && text.includes(secret));
}
function redactSecrets(text, secrets) {
  return secrets.filter((secret) => containsSecret(text, [secret])).sort((a, b) => b.length - a.length).reduce((redacted, secret) => redacted.replaceAll(secret, "***"), text);
}

export {
  findSecrets,
  findCredentials,
  findUrlCredentials,
  listSecretEncodings,
  containsSecret,
  redactSecrets
};
