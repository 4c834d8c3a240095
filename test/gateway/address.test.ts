import { expect, test } from "vitest";
import { getAddressRestriction } from "../../src/gateway/address.ts";
import { findUrlAuthorities, matchesPattern, parseAuthority } from "../../src/gateway/target.ts";

test.each([
  ["loopback", ["127.0.0.1", "127.255.0.9", "0.0.0.0", "::1", "::", "::ffff:127.0.0.1", "::ffff:7f00:1"]],
  ["link-local", ["169.254.169.254", "fe80::1", "fe80::1%eth0", "::ffff:a9fe:a9fe", "64:ff9b::a9fe:a9fe"]],
  ["metadata", ["100.100.100.200", "168.63.129.16", "fd00:ec2::254"]],
  ["local", ["10.0.0.7", "::ffff:10.0.0.7", "2001:db8::7"]],
  ["invalid", ["", "example.test", "127.1"]],
  [null, ["10.0.0.8", "192.0.2.1", "128.0.0.1", "169.255.0.1", "2001:db8::8", "64:ff9b::c000:201"]],
])("the address rule returns %s", (expected, addresses) => {
  const restrictions = addresses.map((address) => getAddressRestriction(address, ["10.0.0.7", "2001:db8::7"]));
  expect(restrictions).toEqual(addresses.map(() => expected));
});

test("an authority is canonicalized, or rejected", () => {
  const hosts = ["A.Test.:443", "0x7f.1:80", "2130706433:80", "[0:0::1]:80"].map((each) => parseAuthority(each).host);
  expect(hosts).toEqual(["a.test", "127.0.0.1", "127.0.0.1", "::1"]);
  const invalid = ["a.test", "a.test:0", "a.test:65536", "u@a.test:80", "a.test/b:80", "a..test:80", "a b:80", ":80"];
  expect(invalid.filter((each) => parseAuthority(each))).toEqual([]);
});

test("a pattern matches whole labels, and its port if it has one", () => {
  const target = { host: "a.b.test", port: 443 };
  const matching = ["a.b.test", "A.B.test:443", "*.b.test", "*.test", "*"];
  const others = ["b.test", "*.a.b.test", "a.b.test:80", "*.est", "*:80"];
  expect([...matching, ...others].filter((pattern) => matchesPattern(pattern, target))).toEqual(matching);
});

test("the URLs in a variable are found, with their schemes' default ports", () => {
  const text = "postgresql+psycopg://u:p@localhost/db jdbc:mysql://127.0.0.1:3307/a,redis://[::1] file:///a";
  expect(findUrlAuthorities(text)).toEqual(["localhost:5432", "127.0.0.1:3307", "[::1]:6379"]);
});
