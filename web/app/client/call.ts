import { showTask } from "../base/tasks";
import type { Envelope, FromWorker, ToWorker } from "../engine/messages";
import type { Methods, Reply, Request } from "../engine/protocol";
import { app } from "../state/app";
import type { Content } from "../state/content";
import type { Bytes } from "../state/encoding";
import { type Mirrored, syncBetween } from "./mirror";

export type Method = keyof Methods;
export type ParamsOf<M extends Method> = Methods[M]["params"];
export type ResultOf<M extends Method> = Methods[M]["result"];

export interface Answer<Result> {
  result: Result;
  blobs: Bytes[];
}

interface Job {
  method: Method;
  params: unknown;
  blobs: Bytes[];
  /** The draft as it was when the question was asked. */
  state: Mirrored;
  crashes: number;
  resolve(answer: Answer<unknown>): void;
  reject(error: Error): void;
}

const silenceLimitMs = 120_000;

const aboutOtherFiles: Method[] = ["open", "decodeLink", "classifyPaste"];

/** Unanswered requests by number. The worker answers them in order. */
const jobs = new Map<number, Job>();
/** A method that crashed the worker, or was cancelled, fails at once until the content changes. */
const givenUp = new Map<Method, { content: Content; error: Error }>();
let lastId = 0;
let worker: Worker | null = null;
let isReady = false;
/** A visit starts with the lean engine, which says when a draft or a request needs the full one. */
let build: "lean" | "full" = "lean";
let onFullEngine = (): void => undefined;
let mirrored: Mirrored | null = null;
let stopWatching: (() => void) | null = null;

export const fullEngineStarted = new Promise<void>((resolve) => (onFullEngine = resolve));

/** Asks the engine about the draft as it is now. */
export async function call<M extends Method>(method: M, params: ParamsOf<M>): Promise<ResultOf<M>> {
  return (await exchange(method, params)).result;
}

/** Like call, but also sends and receives the bytes of files. */
export function exchange<M extends Method>(method: M, params: ParamsOf<M>, blobs: Bytes[] = []): Promise<Answer<ResultOf<M>>> {
  const { engineEpoch, content, remembered, baseline, other } = app.get();
  const failure = givenUp.get(method);
  if (failure?.content === content) return Promise.reject(failure.error);
  return new Promise((resolve, reject) => {
    const job = { method, params, blobs, state: { engineEpoch, content, remembered, baseline, other }, crashes: 0, resolve: resolve as Job["resolve"], reject };
    jobs.set(++lastId, job);
    send(lastId, job);
    if (jobs.size === 1) watch();
  });
}

/** Starts the engine ahead of the first question. */
export function warmUp(): void {
  worker ??= startWorker();
}

/** Asks everything again, also what has failed or was cancelled. */
export function retry(): void {
  givenUp.clear();
  app.set({ engineEpoch: app.get().engineEpoch + 1 });
}

function send(id: number, job: Job): void {
  worker ??= startWorker();
  const blobs = [...job.blobs];
  const request: Request = { method: job.method, params: job.params, sync: syncBetween(mirrored, job.state, blobs) };
  mirrored = job.state;
  const envelope: ToWorker = { id, json: JSON.stringify(request), blobs, isFresh: request.sync?.reset ?? false };
  worker.postMessage(envelope, blobs.slice(job.blobs.length).map((blob) => blob.buffer));
}

function startWorker(): Worker {
  const started = new Worker(new URL(WORKER_FILE, import.meta.url), { name: build });
  const receive = (message: FromWorker): void => {
    if (worker !== started) return;
    switch (message.kind) {
      case "reply":
        return settle(message);
      case "ready":
        isReady = true;
        if (build === "full") onFullEngine();
        return watch();
      case "alive":
        return void navigator.locks.request(message.lock, () => receive({ kind: "crashed" }));
      case "crashed":
        return restart();
      case "unavailable":
        build = "lean"; // other drafts may still work
        return abandon(new Error(`the engine could not be loaded (${message.reason}); check the connection and try again`));
    }
  };
  started.addEventListener("message", (event: MessageEvent<FromWorker>) => receive(event.data));
  started.addEventListener("error", (event) => receive(event.message ? { kind: "crashed" } : { kind: "unavailable", reason: "its script is missing" }));
  return started;
}

function settle({ id, json, blobs }: Envelope): void {
  const reply = JSON.parse(json) as Reply;
  if (reply.lost) return restart();
  if (reply.needsFull && build === "lean") {
    build = "full";
    return replaceWorker();
  }
  const job = jobs.get(id);
  jobs.delete(id);
  watch();
  if (reply.error) job?.reject(new Error(reply.error));
  else job?.resolve({ result: reply.result ?? null, blobs });
}

/** Times the oldest request: it shows as long work, and after a long silence the worker counts as dead. */
function watch(): void {
  stopWatching?.();
  stopWatching = null;
  document.documentElement.dataset.engine = jobs.size > 0 ? "busy" : "idle";
  if (jobs.size === 0) return;
  if (!isReady) {
    stopWatching = showTask({ label: "Loading the engine…" });
    return;
  }
  const timer = setTimeout(restart, silenceLimitMs);
  const hide = showTask({ label: "Working…", cancel: () => abandon(new DOMException("checking was cancelled", "AbortError")) });
  stopWatching = () => {
    clearTimeout(timer);
    hide();
  };
}

function stopWorker(): void {
  worker?.terminate();
  worker = null;
  isReady = false;
  mirrored = null;
}

/** Replaces a dead worker. A request that has crashed two workers fails. */
function restart(): void {
  const [oldest] = jobs;
  if (oldest && ++oldest[1].crashes > 1) {
    giveUp(...oldest, new Error("the engine stopped twice on this text, which is safe; undo the last change, or split the blueprint"));
  }
  replaceWorker();
}

/** Sends the unanswered requests to a new worker. */
function replaceWorker(): void {
  stopWorker();
  const engineEpoch = app.get().engineEpoch + 1;
  for (const [id, job] of jobs) {
    if (job.state.engineEpoch === engineEpoch - 1) job.state = { ...job.state, engineEpoch };
    send(id, job);
  }
  watch();
  app.set({ engineEpoch });
}

function abandon(error: Error): void {
  stopWorker();
  for (const [id, job] of jobs) giveUp(id, job, error);
  watch();
  app.set({ engineEpoch: app.get().engineEpoch + 1 });
}

function giveUp(id: number, job: Job, error: Error): void {
  jobs.delete(id);
  if (!aboutOtherFiles.includes(job.method)) givenUp.set(job.method, { content: job.state.content, error });
  job.reject(error);
}
