// What the programs of one step may reach.
import { getBaseCommit } from "../engine/state/state.ts";
import type { NetworkAccess } from "../gateway/access.ts";
import { formatAuthority } from "../gateway/target.ts";
import { type Repo, readBlobs } from "../git/git.ts";
import type { Journal } from "../journal/run.ts";
import type { SandboxNetwork } from "../sandbox/network.ts";
import { loadRegistries, type Registries } from "../sandbox/registries/registries.ts";
import { PROJECT_FILE_PATHS } from "../sandbox/registries/settings.ts";
import { containsSecret } from "../sandbox/secrets.ts";
import type { Definition } from "../schema/definition.ts";
import { formatNetworkHint, isNetworkFiltered, MAX_LEARNED_HOSTS, MAX_REFUSED_HOSTS } from "../schema/network.ts";
import type { Env } from "../util/env.ts";

/** The hosts that the `setup` and `verify` of a run's base commits reach. */
export interface BaseHostStore {
  /** Identifies the run. */
  id: string;
  /** The base commit to learn from. Its code is trusted. */
  commit: string;
  listHosts(): string[];
  /** True if a passing run on `commit` is recorded. */
  isLearned(): boolean;
  addHosts(hosts: string[], passed: boolean): Promise<void>;
}

export interface StepNetwork {
  registries: Registries;
  baseHosts: BaseHostStore;
  /** The authorities that the gateway has refused during the step. */
  refusedHosts: Set<string>;
  /** Set while the base's commands run with cold caches. They may reach any host, which is added here. */
  reachedHosts?: Set<string>;
}

/** The messages of common clients for a connection that did not use the proxy, or went to a closed port. */
const DIRECT_CONNECTION_ERROR =
  /EAI_AGAIN|ENETUNREACH|ECONNREFUSED|UnknownHostException|Could not resolve host|failure in name resolution|network is unreachable|connection refused/i;

/** `preferredCommit` is used only if it is one of the run's base commits. */
export function createJournalHostStore(journal: Journal, preferredCommit: string): BaseHostStore {
  const { bases, started } = journal.state;
  const { commit } = bases.find((base) => base.commit === preferredCommit) ?? getBaseCommit(journal.state);
  return {
    id: started.run,
    commit,
    listHosts: () => [...journal.state.baseHosts.hosts],
    isLearned: () => journal.state.baseHosts.commits.has(commit),
    addHosts: (hosts, passed) => journal.transact((record) => record({ type: "hosts_learned", commit, hosts, passed })),
  };
}

/** Returns a store for a check outside a run. */
export function createMemoryHostStore(commit: string): BaseHostStore {
  const hosts: string[] = [];
  const addHosts = async (newHosts: string[]): Promise<void> => void hosts.push(...newHosts);
  return { id: crypto.randomUUID(), commit, listHosts: () => [...hosts], isLearned: () => false, addHosts };
}

/** Returns undefined if `definition` does not restrict the network. `signal` aborts when muster stops. */
export async function createStepNetwork(
  repo: Repo,
  baseHosts: BaseHostStore,
  { definition, env, secrets, signal }: { definition: Definition; env: Env; secrets: string[]; signal: AbortSignal },
): Promise<StepNetwork | undefined> {
  if (!isNetworkFiltered(definition)) return undefined;
  const blobs = await readBlobs(
    repo,
    PROJECT_FILE_PATHS.map((path) => `${baseHosts.commit}:${path}`),
  );
  const projectFiles = new Map(
    PROJECT_FILE_PATHS.flatMap((path, index) => (blobs[index] ? [[path, String(blobs[index])]] : [])),
  );
  return { registries: loadRegistries(env, projectFiles, secrets, signal), baseHosts, refusedHosts: new Set() };
}

/** Returns the network of an agent, or of `setup` and `verify`. */
export function createSandboxNetwork(
  { definition, network, secrets }: { definition: Definition; network?: StepNetwork; secrets: readonly string[] },
  program: "agent" | "command",
): SandboxNetwork | "open" | undefined {
  if (definition.network === "open") return "open";
  if (!network) return undefined;
  const { registries, baseHosts, refusedHosts, reachedHosts } = network;
  const configured = [...(definition.network ?? []), ...registries.authorities];
  const commandPatterns = reachedHosts ? ["*"] : baseHosts.listHosts();
  // A host is stored in the journal, and is lowercase, so redaction would miss a secret in it.
  const lowercaseSecrets = secrets.map((secret) => secret.toLowerCase());
  const addHost = (hosts: Set<string>, authority: string, maxCount: number): void => {
    if (hosts.size < maxCount && !containsSecret(authority, lowercaseSecrets)) hosts.add(authority);
  };
  const access: NetworkAccess = {
    allowed: program === "command" ? [...configured, ...commandPatterns] : configured,
    configured,
    discoverPatterns: registries.discoverPatterns,
    onAllowed(target) {
      registries.recordConnection(target);
      if (reachedHosts) addHost(reachedHosts, formatAuthority(target), MAX_LEARNED_HOSTS);
    },
    onRefused: (target) => addHost(refusedHosts, formatAuthority(target), MAX_REFUSED_HOSTS),
  };
  return { access, variables: registries.variables, homeFiles: registries.homeFiles };
}

/** Returns the line that ends the `output` of a failed command if the sandbox's network may be the cause. */
export function formatNetworkFailureHint(network: StepNetwork | undefined, output: string): string | false {
  const hosts = [...(network?.refusedHosts ?? [])];
  if (hosts.length > 0) return `[the sandbox refused connections to ${hosts.join(", ")}. ${formatNetworkHint(hosts)}]`;
  return (
    network !== undefined &&
    DIRECT_CONNECTION_ERROR.test(output) &&
    '[the sandbox has its own loopback and no DNS; a server on this machine needs `network: ["localhost:PORT"]`, and a client that ignores HTTPS_PROXY needs `network: open`, in .github/muster.yml]'
  );
}

/** Returns the `refused` field of the event that ends the step. */
export function getRefusedField(network: StepNetwork | undefined): { refused?: string[] } {
  return network?.refusedHosts.size ? { refused: [...network.refusedHosts] } : {};
}
