/** The board operations available to one turn. A thrown error becomes the MCP tool's error. */
export interface BoardTools {
  get(): unknown;
  claim(item: string): Promise<string>;
  update(status: "in_progress" | "blocked", note: string): Promise<string>;
  post(text: string, item: string | null): Promise<string>;
  handoff: ((note: string) => Promise<string>) | null;
}
