import { createStore } from "./store";

/** Work that is quicker than this shows no progress. */
const patienceMs = 600;

export interface Task {
  label: string;
  cancel?(): void;
}

/** The tasks that have run long enough to be shown, oldest first, and how far the work has come. */
export const tasks = createStore<{ running: Task[]; progress: string }>({ running: [], progress: "" });

/** Shows a task once it has taken a while, until the returned function is called. */
export function showTask(task: Task): () => void {
  const timer = setTimeout(() => tasks.set({ running: [...tasks.get().running, task] }), patienceMs);
  return () => {
    clearTimeout(timer);
    const { running } = tasks.get();
    if (running.includes(task)) tasks.set({ running: running.filter((other) => other !== task) });
  };
}

/** Runs work that the user can cancel. */
export async function runTask<Result>(label: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const done = showTask({ label, cancel: () => controller.abort() });
  try {
    return await work(controller.signal);
  } finally {
    controller.abort(); // after a failure, other parts of the work may still be running
    done();
    tasks.set({ progress: "" });
  }
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
