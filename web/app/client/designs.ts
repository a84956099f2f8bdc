// Going into an inner design, and back out.
import { afterInput } from "../base/pending";
import type { DesignsStep } from "../engine/protocol";
import { app } from "../state/app";
import { type Trail, designIdOf, trailOf } from "../state/designs";
import { showDesign } from "../state/history";
import { call } from "./call";
import { editsDone } from "./edits";

/** What is being typed belongs to the design that is left, so it goes in first. */
async function follow(trail: Trail): Promise<void> {
  const from = designIdOf(app.get());
  await new Promise<void>(afterInput);
  await editsDone();
  if (designIdOf(app.get()) !== from) return;
  // Coming back, the node that was entered is selected.
  const now = trailOf(app.get().content);
  const node = trail.every((step, i) => step.path === now[i]?.path) ? now[trail.length]?.node : undefined;
  showDesign(trail, node ? { kind: "nodes", names: [node] } : { kind: "none" });
}

/** Opens a design of a node of the shown one. One that is on the trail already is returned to. */
export function enterDesign(step: DesignsStep): Promise<void> {
  const { content } = app.get();
  const trail = trailOf(content);
  const depth = [content.entry, ...trail.map(({ path }) => path)].indexOf(step.path);
  return follow(depth < 0 ? [...trail, step] : trail.slice(0, depth));
}

/** Goes back to the design at a depth, where the main blueprint has 0. */
export async function leaveDesign(depth = trailOf(app.get().content).length - 1): Promise<void> {
  const trail = trailOf(app.get().content);
  if (depth >= 0 && depth < trail.length) await follow(trail.slice(0, depth));
}

/** Shows the design that a file belongs to, and tells whether that is another one. */
export async function showDesignOf(file: string): Promise<boolean> {
  const from = designIdOf(app.get());
  const trail = await call("trailTo", { file }).catch(() => null); // a failed engine is reported in Problems
  if (!trail || designIdOf(app.get()) !== from) return false;
  await follow(trail);
  return true;
}
