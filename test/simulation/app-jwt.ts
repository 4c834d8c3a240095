// Replaces the library that signs an App's JWT, because it waits on a thread outside the virtual clock.
import { generateKeyPairSync, sign } from "node:crypto";

export const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
export const PEM = privateKey.export({ type: "pkcs1", format: "pem" });
const tokens = new Map<number, string>();

export default async function createAppJwt({ id }) {
  const claims = `e30.${Buffer.from(JSON.stringify({ iss: id })).toString("base64url")}`;
  if (!tokens.has(id))
    tokens.set(id, `${claims}.${sign("sha256", Buffer.from(claims), privateKey).toString("base64url")}`);
  return { appId: id, token: tokens.get(id), expiration: Math.floor(Date.now() / 1000) + 570 };
}
