import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished, test } from "vitest";
import { openBoard } from "../../src/agents/board.ts";
import type { BoardTools } from "../../src/agents/board-tools.ts";
import { openGateway } from "../../src/gateway/gateway.ts";
import { createAgentFixture, createTestTurn } from "./support.ts";

async function connectBoard(overrides: Partial<BoardTools> = {}) {
  const { turn, boardCalls } = createTestTurn(createAgentFixture(), {});
  const gateway = await openGateway(null, {});
  onTestFinished(gateway[Symbol.asyncDispose]);
  const board = await openBoard(gateway, { ...turn.board, ...overrides }, () => ["a-secret-value"]);
  onTestFinished(board[Symbol.asyncDispose]);
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${board.key}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(board.url), { requestInit }));
  const callTool = (name: string, input = {}) => client.callTool({ name, arguments: input });
  return { board, client, callTool, boardCalls };
}

test("each tool calls the turn's board with redacted and truncated arguments", async () => {
  const { callTool, boardCalls } = await connectBoard();
  expect((await callTool("board_get")).content).toEqual([
    { type: "text", text: '{"items":[{"id":"1","status":"in_progress"}]}' },
  ]);
  await callTool("board_claim", { item: "2" });
  await callTool("board_update", { status: "blocked", note: "need a-secret-value" });
  await callTool("board_post", { text: "x".repeat(9000), item: "2" });
  await callTool("board_handoff", { note: "fixed" });
  expect(boardCalls).toEqual([
    ["claim", "2"],
    ["update", "blocked", "need ***"],
    ["post", "x".repeat(4000), "2"],
    ["handoff", "fixed"],
  ]);
});

test("no tool can mark an item done, and board_handoff is listed only if it is enabled", async () => {
  const { client, callTool, boardCalls } = await connectBoard({ handoff: null });
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["board_get", "board_claim", "board_update", "board_post"]);
  expect(await callTool("board_update", { status: "done" })).toMatchObject({ isError: true });
  expect(boardCalls).toEqual([]);
});

test("a rejected call becomes a tool error, and writes over the limit are rejected", async () => {
  const { board, callTool, boardCalls } = await connectBoard({
    claim: () => Promise.reject(new Error("Item 2 is taken.")),
  });
  expect(await callTool("board_claim", { item: "2" })).toEqual({
    isError: true,
    content: [{ type: "text", text: "Item 2 is taken." }],
  });
  await Promise.allSettled(Array.from({ length: 200 }, () => board.tools.post("again", null)));
  expect(boardCalls).toHaveLength(49);
});

test("a key is valid only for its own board, and only until the board is closed", async () => {
  const [first, second] = [await connectBoard(), await connectBoard()];
  const postWithKey = (key: string) =>
    fetch(first.board.url, { method: "POST", headers: { authorization: `Bearer ${key}` } });
  expect([(await postWithKey(second.board.key)).status, (await postWithKey("")).status]).toEqual([401, 401]);
  await first.board[Symbol.asyncDispose]();
  await expect(first.callTool("board_post", { text: "late" })).rejects.toThrow();
  expect(first.boardCalls).toEqual([]);
});
