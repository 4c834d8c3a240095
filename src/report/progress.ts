import type { Writable } from "node:stream";
import { createLogUpdate } from "log-update";
import type { RunView } from "../engine/view/view.ts";
import { toSingleLine } from "../util/text.ts";
import { createLineLogger, type Progress } from "./log-lines.ts";
import { FRAME_MS, formatPanelLines } from "./panel.ts";

interface ProgressOptions {
  stream: Writable & { columns?: number; rows?: number };
  /** If true, redraws a panel in place, which `stop` clears. Otherwise writes plain lines. */
  live: boolean;
  color: boolean;
  clock?: () => number;
}

export function createProgress({ stream, live, color, clock = Date.now }: ProgressOptions): Progress {
  if (!live) return createLineLogger((text) => stream.write(text), color, clock);
  // A hidden cursor would remain hidden if the process were killed.
  const draw = createLogUpdate(stream, { showCursor: true });
  const activity = new Map<number, string>();
  let latestView: RunView | null = null;
  let height = 0;
  let timer: NodeJS.Timeout | undefined;

  function redrawPanel(): void {
    if (!latestView) return;
    const size = { columns: (stream.columns || 80) - 1, rows: (stream.rows || 24) - 1 };
    const lines = formatPanelLines(latestView, { ...size, color, activity, now: clock() });
    // log-update rewrites only the changed lines, and misplaces them when the line count changes.
    if (lines.length !== height) draw.clear();
    height = lines.length;
    draw(lines.join("\n"));
    // Rendering time grows with the step count, so the interval does too, to avoid slowing the run.
    timer = setTimeout(redrawPanel, FRAME_MS + latestView.steps.length / 5).unref();
  }

  return {
    update(view) {
      latestView = view;
      for (const id of activity.keys()) if (view.steps[id]?.endedAt) activity.delete(id);
      if (!timer) redrawPanel();
    },
    activity(step, text) {
      const line = toSingleLine(text.slice(0, 1000), 200);
      if (line !== "") activity.set(step, line);
    },
    stop() {
      clearTimeout(timer);
      timer = undefined;
      draw.clear();
    },
  };
}
