// The four model protocols: their endpoints, and how each counts tokens.

/** `input` excludes cached tokens, and `output` includes reasoning. */
export interface TokenCounts {
  input: number;
  output: number;
  cache_read: number;
  cache_write: number;
  /** The part of `cache_write` that is kept for an hour, at a higher price. */
  cache_write_1h?: number;
}

/** Returns the count at a dotted path of a usage object, or 0. */
type CountReader = (path: string) => number;

export interface Protocol {
  /** Matches the paths, relative to the base URL, that generate tokens. Group 1 is the model, if the path names it. */
  path: RegExp;
  /** The status on which the protocol's CLIs end a turn without a retry. */
  refusalStatus: number;
  toCounts(readCount: CountReader): TokenCounts;
}

/** The version is optional, because opencode's base URL ends in it. No segment can be "..". */
const GEMINI_MODEL_PATH = String.raw`(?:/v1\w*)?(?:/publishers/google)?/models/(\w[\w.@-]*(?:/\w[\w.@-]*)*)`;
/** Requests that use the key but cost nothing. */
const FREE_REQUEST = new RegExp(
  `^(GET (/v1)?/models|POST (/v1)?/messages/count_tokens|POST ${GEMINI_MODEL_PATH}:countTokens)$`,
);

function createOpenAiProtocol(pathPattern: string, inputKey: string, outputKey: string): Protocol {
  return {
    // The prefix is Azure's.
    path: new RegExp(String.raw`^(?:/openai(?:/v1|/deployments/\w[\w.-]*))?${pathPattern}$`),
    refusalStatus: 400,
    toCounts(readCount) {
      const cache_read = readCount(`${inputKey}_details.cached_tokens`);
      const cache_write = readCount(`${inputKey}_details.cache_write_tokens`);
      // Some compatible servers count reasoning only in the total.
      const output = Math.max(readCount(outputKey), readCount("total_tokens") - readCount(inputKey));
      return { input: Math.max(readCount(inputKey) - cache_read - cache_write, 0), output, cache_read, cache_write };
    },
  };
}

const PROTOCOLS: Protocol[] = [
  {
    path: /^(?:\/v1)?\/messages$/,
    refusalStatus: 402,
    toCounts: (readCount) => ({
      input: readCount("input_tokens"),
      output: readCount("output_tokens"),
      cache_read: readCount("cache_read_input_tokens"),
      cache_write: readCount("cache_creation_input_tokens"),
      cache_write_1h: readCount("cache_creation.ephemeral_1h_input_tokens"),
    }),
  },
  createOpenAiProtocol("/responses(?:/compact)?", "input_tokens", "output_tokens"),
  createOpenAiProtocol("/chat/completions", "prompt_tokens", "completion_tokens"),
  {
    path: new RegExp(`^${GEMINI_MODEL_PATH}:(?:streamG|g)enerateContent$`),
    refusalStatus: 400,
    toCounts(readCount) {
      const cache_read = readCount("cachedContentTokenCount");
      return {
        input: Math.max(readCount("promptTokenCount") - cache_read, 0) + readCount("toolUsePromptTokenCount"),
        output: readCount("candidatesTokenCount") + readCount("thoughtsTokenCount"),
        cache_read,
        cache_write: 0,
      };
    },
  },
];

/** Returns the protocol of a request that generates tokens, "free" for another model endpoint, or null. */
export function findProtocol(method: string, path: string): Protocol | "free" | null {
  if (FREE_REQUEST.test(`${method} ${path}`)) return "free";
  return (method === "POST" && PROTOCOLS.find((protocol) => protocol.path.test(path))) || null;
}

export function readTokenCounts(protocol: Protocol, usage: unknown): TokenCounts {
  return protocol.toCounts((path) => {
    const value = path.split(".").reduce((object, key) => Object(object)[key], usage);
    return Number.isSafeInteger(value) ? Math.max(Number(value), 0) : 0;
  });
}
