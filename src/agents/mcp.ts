import type { IncomingMessage, ServerResponse } from "node:http";
import { NodeStreamableHTTPServerTransport } from "@modelcontextprotocol/node";
import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { BoardTools } from "./board-tools.ts";

const createTextResult = (text: string): CallToolResult => ({ content: [{ type: "text", text }] });

/** Handles one MCP request. The server is stateless, so a CLI may reconnect at any time. */
export async function serveMcpRequest(
  tools: BoardTools,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const server = new McpServer({ name: "muster-board", version: "1.0.0" });
  const note = z.string().min(1);
  server.registerTool(
    "board_get",
    {
      description: "Read the board: the items of this run, their status, and the notes that agents have posted.",
      annotations: { readOnlyHint: true },
    },
    () => createTextResult(JSON.stringify(tools.get() ?? null)),
  );
  server.registerTool(
    "board_claim",
    {
      description: "Claim an item by its id. This fails if the item is not free for you to take.",
      inputSchema: z.object({ item: z.string() }),
    },
    async ({ item }) => createTextResult(await tools.claim(item)),
  );
  server.registerTool(
    "board_update",
    {
      description: "Say that your item is in progress, or blocked until a person helps. Only a review makes it done.",
      inputSchema: z.object({ status: z.enum(["in_progress", "blocked"]), note: z.string().optional() }),
    },
    async ({ status, note }) => createTextResult(await tools.update(status, note ?? "")),
  );
  server.registerTool(
    "board_post",
    {
      description: "Post a short note for the other agents and the coordinator. Give `item` if it concerns one item.",
      inputSchema: z.object({ text: note, item: z.string().optional() }),
    },
    async ({ text, item }) => createTextResult(await tools.post(text, item || null)),
  );
  const { handoff } = tools;
  if (handoff) {
    server.registerTool(
      "board_handoff",
      {
        description:
          "Say that the interface which other items build on is written and will not change. They start from your files as they are now, while you finish. Describe the interface in `note`.",
        inputSchema: z.object({ note }),
      },
      async ({ note }) => createTextResult(await handoff(note)),
    );
  }
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  response.on("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}
