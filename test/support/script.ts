// Configures and inspects the scripted agent in agent.mjs.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** By default, a worker writes `item-<id>.txt` or keeps both sides of a conflict, and a reviewer approves. */
export type Rule = {
  /**
   * Selectors: an item's id or title, a role, that role's nth turn on the item, and a purpose. All matching rules
   * apply, and later ones take precedence.
   */
  item?: string | number;
  role?: string;
  nth?: number;
  purpose?: "work" | "repair" | "catch_up";
  /** Actions, performed in this order. A null value in `write` deletes the file. */
  write?: Record<string, string | null>;
  run?: string;
  handoff?: string;
  /** Waits until the test calls `openGate` with this name. */
  gate?: string;
  /** The remaining fields set the turn's result. */
  fail?: string;
  rateLimit?: number;
  block?: string;
  reject?: string;
  findings?: object[];
  result?: unknown;
  usage?: object;
};

export type Turn = {
  item: string | null;
  title: string | null;
  role: string;
  nth: number;
  purpose: string;
  attempt: number;
  prompt: string;
  pid: number;
};

export function createScriptedAgent(directory: string, rules: Rule[] = []) {
  const allRules: Rule[] = [];
  const agent = {
    /** For the definition's `agents`, with `sandbox: off`. */
    definition: {
      use: "command",
      run: `"${process.execPath}" "${join(import.meta.dirname, "agent.mjs")}" "${directory}"`,
    },
    script(...newRules: Rule[]) {
      allRules.push(...newRules);
      writeFileSync(join(directory, "script.json"), JSON.stringify(allRules));
    },
    openGate: (name: string) => writeFileSync(join(directory, `gate-${name}`), ""),
    /** Returns the started turns that match `filter`, in order. */
    turns(filter: Partial<Record<keyof Turn, string | number>> = {}): Turn[] {
      const lines = readFileSync(join(directory, "turns.jsonl"), "utf8").split("\n").slice(0, -1);
      return lines
        .map((line) => JSON.parse(line))
        .filter((turn) => Object.entries(filter).every(([key, value]) => String(turn[key]) === String(value)));
    },
  };
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, "turns.jsonl"), "");
  agent.script(...rules);
  return agent;
}
