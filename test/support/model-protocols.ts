// The four model API protocols that the agent CLIs use: how each encodes a conversation and streams a reply.
type Json = ReturnType<typeof JSON.parse>;

type Part = { userText: string } | { output: string };
export type Content = { text: string } | { call: string; input: unknown; namespace?: string };
export type Tokens = { input: number; output: number; cache_read: number; cache_write: number };

export interface Protocol {
  name: "anthropic" | "responses" | "gemini" | "chat";
  path: RegExp;
  /** Returns the user messages and tool outputs, in order. */
  parts(body: Json): Part[];
  tools(body: Json): string[];
  stream(content: Content, tokens: Tokens, id: string, model: string): (object | string)[];
  error(status: number, message: string, code: string): object;
}

/** Included in `Tokens.output`. Some protocols also report them separately. */
const REASONING_TOKENS = 3;

const getContentBlocks = (content: Json): Json[] =>
  typeof content === "string" ? [{ text: content }] : (content ?? []);
const getContentText = (content: Json) =>
  getContentBlocks(content)
    .map((block) => block.text ?? "")
    .join("");
/** Text is streamed in chunks of 8 characters, so a secret always spans several events. */
const splitIntoChunks = (text: string) => text.match(/.{1,8}/gsu) ?? [""];
const createOpenAiError = (_: number, message: string, code: string) => ({ error: { message, type: code, code } });

const anthropic: Protocol = {
  name: "anthropic",
  path: /(\/messages|:streamRawPredict)(\?|$)/,
  parts: (body) =>
    body.messages
      .filter(({ role }: Json) => role === "user")
      .flatMap(({ content }: Json) => getContentBlocks(content))
      .map((block: Json) =>
        block.tool_use_id ? { output: getContentText(block.content) } : { userText: block.text ?? "" },
      ),
  tools: (body) => (body.tools ?? []).map(({ name }: Json) => name),
  stream(content, tokens, id, model) {
    const usage = {
      input_tokens: tokens.input,
      cache_read_input_tokens: tokens.cache_read,
      cache_creation_input_tokens: tokens.cache_write,
      output_tokens: 1,
    };
    const [content_block, deltas, stop_reason] =
      "text" in content
        ? [
            { type: "text", text: "" },
            splitIntoChunks(content.text).map((text) => ({ type: "text_delta", text })),
            "end_turn",
          ]
        : [
            { type: "tool_use", id: `toolu_${id}`, name: content.call, input: {} },
            splitIntoChunks(JSON.stringify(content.input)).map((partial_json) => ({
              type: "input_json_delta",
              partial_json,
            })),
            "tool_use",
          ];
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage };
    return [
      { type: "message_start", message: { ...message, stop_reason: null, stop_sequence: null } },
      { type: "content_block_start", index: 0, content_block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: tokens.output } },
      { type: "message_stop" },
    ];
  },
  error(status, message) {
    const types: Json = { 401: "authentication_error", 429: "rate_limit_error", 529: "overloaded_error" };
    return { type: "error", error: { type: types[status] ?? "invalid_request_error", message } };
  },
};

const responses: Protocol = {
  name: "responses",
  path: /\/responses(\?|$)/,
  parts: (body) =>
    body.input.flatMap((item: Json) => {
      if (item.type?.endsWith("_output")) return [{ output: getContentText(item.output) }];
      return item.role === "user" ? [{ userText: getContentText(item.content) }] : [];
    }),
  tools: (body) =>
    (body.tools ?? []).flatMap(({ name, type, tools }: Json) =>
      tools ? tools.map((tool: Json) => `${name}/${tool.name}`) : (name ?? type),
    ),
  stream(content, tokens, id) {
    const input_tokens = tokens.input + tokens.cache_read + tokens.cache_write;
    const usage = {
      input_tokens,
      input_tokens_details: { cached_tokens: tokens.cache_read, cache_write_tokens: tokens.cache_write },
      output_tokens: tokens.output,
      output_tokens_details: { reasoning_tokens: REASONING_TOKENS },
      total_tokens: input_tokens + tokens.output,
    };
    // Newer OpenAI models call a single custom tool, whose input is a program as plain text.
    const customCall = "call" in content &&
      typeof content.input === "string" && { type: "custom_tool_call", input: content.input };
    const item =
      "text" in content
        ? { type: "message", role: "assistant", content: [{ type: "output_text", text: content.text }] }
        : {
            type: "function_call",
            call_id: `call_${id}`,
            name: content.call,
            namespace: content.namespace,
            arguments: JSON.stringify(content.input),
          };
    const position = { output_index: 0, content_index: 0, item_id: `item_${id}` };
    const deltaEvents =
      "text" in content
        ? [
            { type: "response.output_item.added", ...position, item: { id: position.item_id, ...item, content: [] } },
            ...splitIntoChunks(content.text).map((delta) => ({
              type: "response.output_text.delta",
              ...position,
              delta,
            })),
          ]
        : [];
    return [
      { type: "response.created", response: { id: `resp_${id}` } },
      ...deltaEvents,
      { type: "response.output_item.done", output_index: 0, item: { id: `item_${id}`, ...item, ...customCall } },
      { type: "response.completed", response: { id: `resp_${id}`, usage } },
    ];
  },
  error: createOpenAiError,
};

const gemini: Protocol = {
  name: "gemini",
  path: /:(streamG|g)enerateContent/,
  parts: (body) =>
    body.contents
      .filter(({ role }: Json) => role === "user")
      .flatMap(({ parts }: Json) => parts)
      .map(({ functionResponse, text }: Json) =>
        functionResponse ? { output: Object.values(functionResponse.response).join("") } : { userText: text ?? "" },
      ),
  tools: (body) => (body.tools ?? []).flatMap((tool: Json) => tool.functionDeclarations).map(({ name }: Json) => name),
  stream(content, tokens, id, model) {
    const parts =
      "text" in content
        ? splitIntoChunks(content.text).map((text) => ({ text }))
        : [{ functionCall: { name: content.call, args: content.input } }];
    const usageMetadata = {
      promptTokenCount: tokens.input + tokens.cache_read,
      cachedContentTokenCount: tokens.cache_read,
      candidatesTokenCount: tokens.output - REASONING_TOKENS,
      thoughtsTokenCount: REASONING_TOKENS,
      totalTokenCount: tokens.input + tokens.cache_read + tokens.output,
    };
    const chunk = (part: object, finishReason?: string) => ({
      responseId: id,
      modelVersion: model,
      candidates: [{ index: 0, content: { role: "model", parts: [part] }, finishReason }],
    });
    return parts.map((part, index) =>
      index < parts.length - 1 ? chunk(part) : { ...chunk(part, "STOP"), usageMetadata },
    );
  },
  error(code, message, quotaId) {
    if (code !== 429) return { error: { code, message, status: "INVALID_ARGUMENT" } };
    // Only `quotaId` distinguishes a daily quota from a per-minute quota.
    const details = [{ "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations: [{ quotaId }] }];
    return { error: { code, message, status: "RESOURCE_EXHAUSTED", details } };
  },
};

const chat: Protocol = {
  name: "chat",
  path: /\/chat\/completions(\?|$)/,
  parts: (body) =>
    body.messages.flatMap(({ role, content }: Json) => {
      if (role === "tool") return [{ output: getContentText(content) }];
      return role === "user" ? [{ userText: getContentText(content) }] : [];
    }),
  tools: (body) => (body.tools ?? []).map((tool: Json) => tool.function?.name),
  stream(content, tokens, id, model) {
    const chunk = { id: `chatcmpl-${id}`, object: "chat.completion.chunk", created: 1, model };
    const functionCall = "call" in content && { name: content.call, arguments: JSON.stringify(content.input) };
    const deltas =
      "text" in content
        ? splitIntoChunks(content.text).map((text) => ({ content: text }))
        : [{ tool_calls: [{ index: 0, id: `call_${id}`, type: "function", function: functionCall }] }];
    const prompt_tokens = tokens.input + tokens.cache_read;
    const usage = {
      prompt_tokens,
      prompt_tokens_details: { cached_tokens: tokens.cache_read },
      completion_tokens: tokens.output,
      completion_tokens_details: { reasoning_tokens: REASONING_TOKENS },
      total_tokens: prompt_tokens + tokens.output,
    };
    return [
      ...deltas.map((delta) => ({
        ...chunk,
        choices: [{ index: 0, delta: { role: "assistant", ...delta }, finish_reason: null }],
      })),
      { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: functionCall ? "tool_calls" : "stop" }] },
      { ...chunk, choices: [], usage },
      "[DONE]",
    ];
  },
  error: createOpenAiError,
};

export const PROTOCOLS = [anthropic, responses, gemini, chat];
