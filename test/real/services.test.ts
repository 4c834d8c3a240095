// Runs the example of docs/services.md with Debian's Redis and PostgreSQL.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { createVerifyFixture } from "../steps/support.ts";
import { createLocalRepo, formatPlanFile } from "../support/local.ts";

const documentation = readFileSync(new URL("../../docs/services.md", import.meta.url), "utf8");
const { services } = parse(/```yaml\n(.*?)```/s.exec(documentation)[1]);
const QUERY = "create table a (n int); insert into a values (7); select n from a";
const USE_DATABASES = `redis-cli incr count; psql -h localhost -U postgres -Atqc '${QUERY}'`;

test("parallel checks and agents each get an empty Redis and PostgreSQL on the default ports", async () => {
  const settings = { sandbox: "on", services, verify: USE_DATABASES };
  const [first, second] = [await createVerifyFixture(settings), await createVerifyFixture(settings)];
  const passed = { passed: true, flaky: false, output: "1\n7" };
  expect(await Promise.all([first.verify(), second.runAgent(USE_DATABASES)])).toMatchObject([passed, "1\n7"]);
  expect(await Promise.all([first.runAgent(USE_DATABASES), second.verify()])).toMatchObject(["1\n7", passed]);
});

test("with the sandbox off, the steps of parallel items take turns with Redis on one port", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  const client = `redis-cli -p ${port}`;
  const local = createLocalRepo({
    plan: formatPlanFile([], [], []),
    definition: {
      services: { redis: { run: `${services.redis.run} --bind 127.0.0.1 --port ${port}`, ready: `${client} ping` } },
      verify: `${client} incr count; sleep 0.5; ${client} get count >>~/counts`,
    },
  });
  expect(await local.run()).toMatchObject({ code: 0 });
  expect(local.read("counts")).toMatch(/^(1\n){4,}$/);
});
