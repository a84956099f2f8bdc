import { createStore } from "../base/store";
import { app } from "./app";
import { type Content, type Files, changedPaths, fileAt, withCatalogsInStep } from "./content";
import { type Trail, shownFile, trailOf, withTrail } from "./designs";
import type { Selection } from "./selection";

const mostSteps = 500;
const mostCharacters = 100_000_000;
const typingPauseMs = 700;

interface Step {
  content: Content;
  selection: Selection;
  /** The size, in characters, of the old texts that this step holds in memory. */
  weight: number;
}

export interface Steps {
  past: Step[];
  future: Step[];
}

/** The open draft's one history for the text of every file, the layout and the catalogs. */
export const history = createStore<Steps>({ past: [], future: [] });

let lastTyping = { path: "", time: 0 };

export interface CommitOptions {
  /** The file or field that is being typed in. A run of keystrokes is one step. */
  typingIn?: string;
  selection?: Selection;
}

/** Makes content the current one, as a step that can be undone. */
export function commit(content: Content, { typingIn = "", selection }: CommitOptions = {}): void {
  const state = app.get();
  if (state.readOnly || content === state.content) return;
  const time = performance.now();
  if (!typingIn || typingIn !== lastTyping.path || time - lastTyping.time > typingPauseMs) {
    history.set({ past: withinBudget([...history.get().past, stepBefore(content)]), future: [] });
  }
  lastTyping = { path: typingIn, time };
  show(withCatalogsInStep(state.content, content), selection ?? state.selection);
}

/** Replaces the content within the current step, for a change that follows from the user's edits. */
export function amend(content: Content): void {
  if (!app.get().readOnly && content !== app.get().content) show(content, app.get().selection);
}

/** Replaces files in every step and in the baseline, as if the draft had been opened with them. No undo brings the old ones back. */
export function replaceThroughout(files: Files): void {
  const replaced = (content: Content): Content => ({ ...content, files: { ...content.files, ...files } });
  const steps = (list: Step[]): Step[] => list.map((step) => ({ ...step, content: replaced(step.content) }));
  resetHistory({ past: steps(history.get().past), future: steps(history.get().future) });
  app.set({ baseline: { ...app.get().baseline, ...files } });
  amend(replaced(app.get().content));
}

export function stepBack(): void {
  const { past, future } = history.get();
  const step = past.at(-1);
  if (step) travel(step, { past: past.slice(0, -1), future: [...future, stepOpposite(step)] });
}

export function stepForward(): void {
  const { past, future } = history.get();
  const step = future.at(-1);
  if (step) travel(step, { past: [...past, stepOpposite(step)], future: future.slice(0, -1) });
}

/** Shows another design of the draft. That is no step: an undo goes to the design in which its edit was made. */
export function showDesign(trail: Trail, selection: Selection): void {
  lastTyping = { path: "", time: 0 };
  app.set({ selectionOrigin: "other" });
  show(withTrail(app.get().content, trail), selection);
}

/** Replaces the history, with an empty one unless another draft's is given. */
export function resetHistory(steps: Steps = { past: [], future: [] }): void {
  lastTyping = { path: "", time: 0 };
  history.set(steps);
}

function travel(step: Step, steps: Steps): void {
  resetHistory(steps);
  show(step.content, step.selection);
}

function show(wanted: Content, selection: Selection): void {
  const { revision, activeFile, content: before } = app.get();
  const content = withTrail(wanted, trailOf(wanted));
  const stays = trailOf(content).at(-1)?.path === trailOf(before).at(-1)?.path;
  app.set({
    content,
    selection: content === wanted ? selection : { kind: "none" },
    revision: revision + 1,
    activeFile: stays && fileAt(content.files, activeFile) ? activeFile : shownFile(content),
    ...(!stays && { analysis: null, changeMarks: null }),
  });
}

/** The step that takes back a travel to another. It stays in that one's design, where the difference shows. */
function stepOpposite({ content }: Step): Step {
  const step = stepBefore(content);
  const there = withTrail(step.content, trailOf(content));
  const hasMoved = !fileAt(step.content.files, shownFile(content));
  return hasMoved || shownFile(there) === shownFile(step.content) ? step : { ...step, content: there, selection: { kind: "none" } };
}

function stepBefore(next: Content): Step {
  const { content, selection } = app.get();
  const sizes = changedPaths(content.files, next.files).map((path) => fileAt(content.files, path)?.text.length ?? 0);
  return { content, selection, weight: sizes.reduce((sum, size) => sum + size, 0) };
}

function withinBudget(steps: Step[]): Step[] {
  let weight = 0;
  const tooOld = steps.findLastIndex((step) => (weight += step.weight) > mostCharacters);
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-mostSteps);
}
