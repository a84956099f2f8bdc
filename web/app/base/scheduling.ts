export interface CatchingUp {
  /** Starts the work. Any number of calls during a run cause one more run after it. */
  request: () => void;
  /** Resolves once no run is under way or wanted. */
  settled: () => Promise<void>;
}

/** Runs work that brings something up to date, never twice at once. */
export function catchingUp(work: () => Promise<void>): CatchingUp {
  let running = false;
  let wanted = false;
  const waiting: (() => void)[] = [];
  const request = (): void => {
    wanted = running;
    if (running) return;
    running = true;
    void work().finally(() => {
      running = false;
      if (wanted) request();
      else for (const resolve of waiting.splice(0)) resolve();
    });
  };
  return { request, settled: () => new Promise((resolve) => (running ? waiting.push(resolve) : resolve())) };
}

/** The request of catchingUp, for work that nobody waits for. */
export const oneAtATime = (work: () => Promise<void>): (() => void) => catchingUp(work).request;

/** Returns a function that starts each piece of work once the previous one has finished or failed. */
export function createQueue(): <Result>(work: () => Result | Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}
