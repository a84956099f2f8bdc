/** Runs work one at a time. Requests made during a run come to a single further run. */
export function oneAtATime(work: () => Promise<void>): () => void {
  let running = false;
  let wanted = false;
  const request = (): void => {
    wanted = running;
    if (running) return;
    running = true;
    void work().finally(() => {
      running = false;
      if (wanted) request();
    });
  };
  return request;
}
