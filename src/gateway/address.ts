// The address rule: which IP addresses a host may not resolve to unless the user configured that host.
import { BlockList, isIP } from "node:net";

const RESTRICTED_SUBNETS = {
  // Linux routes the unspecified address to loopback.
  loopback: ["127.0.0.0/8", "0.0.0.0/8", "::1/128", "::/128"],
  "link-local": ["169.254.0.0/16", "fe80::/10"],
  // The services of Alibaba Cloud, Azure, Oracle Cloud, AWS and Google Cloud that are not link-local.
  metadata: ["100.100.100.200/32", "168.63.129.16/32", "192.0.0.192/32", "fd00:ec2::/32", "fd20:ce::254/128"],
};
const NAT64_PREFIX = "64:ff9b::";

export type AddressRestriction = keyof typeof RESTRICTED_SUBNETS | "local" | "invalid";

function isInSubnets(address: string, subnets: readonly string[]): boolean {
  const blockList = new BlockList();
  for (const subnet of subnets) {
    const [network = "", prefixLength = network.includes(":") ? 128 : 32] = subnet.split("/");
    if (network.includes(":")) blockList.addSubnet(network, Number(prefixLength), "ipv6");
    else {
      // BlockList matches IPv4-mapped addresses by itself.
      blockList.addSubnet(network, Number(prefixLength), "ipv4");
      blockList.addSubnet(`${NAT64_PREFIX}${network}`, 96 + Number(prefixLength), "ipv6");
    }
  }
  return blockList.check(address, address.includes(":") ? "ipv6" : "ipv4");
}

/** True if `host` is an IP address in `subnet`. False if either is malformed. */
export function isInSubnet(host: string, subnet: string): boolean {
  try {
    return isIP(host) !== 0 && isInSubnets(host, [subnet]);
  } catch {
    return false;
  }
}

/** Returns why `address` is restricted, or null. `localAddresses` are those of this machine's interfaces. */
export function getAddressRestriction(address: string, localAddresses: readonly string[]): AddressRestriction | null {
  if (!isIP(address)) return "invalid";
  const addressWithoutZone = address.replace(/%.*/, "");
  const entry = Object.entries({ ...RESTRICTED_SUBNETS, local: localAddresses }).find(([, subnets]) =>
    isInSubnets(addressWithoutZone, subnets),
  );
  return entry ? (entry[0] as AddressRestriction) : null;
}
