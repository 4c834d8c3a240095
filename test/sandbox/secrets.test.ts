import * as fc from "fast-check";
import { expect, test } from "vitest";
import { filterEnvironment } from "../../src/sandbox/environment.ts";
import { containsSecret, findSecrets, redactSecrets } from "../../src/sandbox/secrets.ts";

test("keys are secrets whether declared or not; declared settings are not", () => {
  const secret = {
    GITHUB_TOKEN: "ghs_abcdefgh",
    "INPUT_GITHUB-TOKEN": "ghs_ijklmnop",
    ANTHROPIC_API_KEY: "sk-ant-12345678",
    DATABASE_URL: "postgres://app:pw@db/app",
    LICENCE: "Zm9v-1234-abcd",
    DB_PASS: "swordfish",
  };
  const plain = {
    NODE_ENV: "production",
    AWS_REGION: "us-east-1",
    KEYSTORE: "/usr/lib/jvm/keys",
    API_URL: "https://example.com/v1",
    SHORT_TOKEN: "true",
  };
  const env = {
    ...secret,
    ...plain,
    POSTGRES_PASSWORD: "postgres",
    UNNAMED: "Zm9v-5678-efgh",
    https_proxy: "http://me:proxy-password@proxy:3128",
  };
  const secrets = findSecrets(env, ["DATABASE_URL", "LICENCE", "DB_PASS", ...Object.keys(plain)]);
  const secretEntries = Object.entries(env).filter(([, value]) => containsSecret(value, secrets));
  expect(secretEntries.map(([name]) => name)).toEqual([...Object.keys(secret), "https_proxy"]);
});

test.each([
  ["postgres://app:s3cret-value@db:5432/app", "s3cret-value"],
  ["redis://:p%40ss%2Fword1@cache", "p@ss/word1"],
  ["amqp://a:first-pass@one,amqp://b:second@pass@two", "second@pass"],
  ["https://glpat-0123456789abcdef@host/repo.git", "glpat-0123456789abcdef"],
  ["jdbc:postgresql://db/app?user=app&password=s3cret-value&ssl=true", "s3cret-value"],
  ["Server=db;Password=s3cret-value;", "s3cret-value"],
])("the password in %s is a secret by itself", (url, password) => {
  expect(containsSecret(`password = "${password}"`, findSecrets({ SERVICE: url }, ["SERVICE"]))).toBe(true);
});

test("a URL's user, port, path and placeholder password are not secrets by themselves", () => {
  const env = { A: "postgres://shop_test:shop_test@db/a", B: "pg://a:postgres@db", C: "https://host:8080/registry/@a" };
  expect(containsSecret("shop_test postgres 8080/registry/", findSecrets(env, ["A", "B", "C"]))).toBe(false);
});

test("a gateway's key among Claude Code's headers is a secret, and its other headers are not", () => {
  const headers = "X-Team: platform-tools\nAuthorization: Bearer gw-12345678\nx-api-key:gw-abcdefgh";
  expect(redactSecrets(headers, findSecrets({ ANTHROPIC_CUSTOM_HEADERS: headers }, []))).toBe(
    "X-Team: platform-tools\nAuthorization: Bearer ***\nx-api-key:***",
  );
});

test("a secret is found in JSON, in a URL, and anywhere in base64", async () => {
  const text = fc.string({ maxLength: 9 });
  const property = fc.property(fc.stringMatching(/^[!-~]{12,40}$/), text, text, (secret, before, after) => {
    const secrets = findSecrets({ A_TOKEN: secret }, []);
    const plaintext = before + secret + after;
    for (const form of [plaintext, JSON.stringify(plaintext), encodeURIComponent(plaintext), btoa(plaintext)]) {
      expect(redactSecrets(form, secrets)).toContain("***");
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
});

test("each line of a private key is a secret, and a secret that contains another is redacted completely", () => {
  const line = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSj";
  const env = {
    PRIVATE_KEY: `-----BEGIN KEY-----\n${line}\n-----END KEY-----\n`,
    A_TOKEN: "12345678",
    B_TOKEN: "ab12345678cd",
  };
  expect(redactSecrets(`+${line}\nab12345678cd`, findSecrets(env, []))).toBe("+***\n***");
});

test("the environment is an allow-list, and muster's token is removed under any name", () => {
  const token = "ghs_0123456789";
  const env = { PATH: "/bin", RUNNER_TRACKING_ID: "7", NPM_TOKEN: "n", SSH_AUTH_SOCK: "/s", GITHUB_ENV: "/e" };
  const credentialEnv = { GITHUB_TOKEN: token, COPY: token, URL: `https://x:${token}@example.com`, no_proxy: "corp" };
  const allowed = filterEnvironment({ ...env, ...credentialEnv }, ["NPM_TOKEN", "GITHUB_TOKEN", "COPY", "URL"]);
  expect(Object.keys(allowed).join(" ")).toBe("PATH RUNNER_TRACKING_ID NPM_TOKEN no_proxy NO_PROXY TERM NO_COLOR");
  expect(allowed.NO_PROXY).toBe("corp,127.0.0.1,localhost");
});
