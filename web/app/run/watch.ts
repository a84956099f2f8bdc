import { readPreference, writePreference } from "../base/preferences";
import { oneAtATime } from "../base/scheduling";
import { createStore } from "../base/store";
import { messageOf } from "../base/words";
import { app } from "../state/app";
import { follow, proxy } from "./api";
import { connection } from "./connection";
import { deploymentOf } from "./form";
import { type Mark, marksOf } from "./marks";
import type { EnginePlan, EngineSummary, EngineView, Event, StoreExecution, StoreStatus, Update } from "./protocol";

/** What the proxy last said. The page remembers only which deployment each draft shows, never how that stands. */
interface Watch {
  /** The manager that all this is about, or "" for this machine. */
  manager: string;
  deployments: EngineSummary[];
  hasAnswered: boolean;
  /** Why the proxy could not be read. Until it can, the rest is out of date. */
  error: string;
  /** The deployment that the Run log shows and the cards are marked with, or "". */
  id: string;
  view: EngineView | null;
  marks: ReadonlyMap<string, Mark>;
  /** The execution whose log is shown. */
  execution: StoreExecution | null;
  events: readonly Event[];
  /** The plan of a nested deployment that waits for consent. */
  question: EnginePlan | null;
}

const noDeployment = { id: "", view: null, marks: new Map(), execution: null, events: [], question: null };
const noProxy = { deployments: [], hasAnswered: false, error: "", ...noDeployment };

export const watch = createStore<Watch>({ manager: "", ...noProxy });

const pollInterval = 1000;

/** This tab's choice: a deployment, and perhaps an earlier run of it, which holds until another run begins. */
let choice: { id: string; earlier?: { number: number; of: number } } | undefined;
/** Ends the reading of the shown log. It stays set once that is read to its end. */
let log: AbortController | undefined;
/** How the deployment stood when its view was read. */
let viewed = "";
/** Ends at each change of choice, draft or proxy, so that an old question is dropped with its late answer. */
let asking = new AbortController();

const preferenceKey = (kind: "deployment" | "manager"): string => `${kind}.${app.get().draftId.split(".")[0]}`;

/** The deployment that goes with the open draft. It need not exist. */
export const chosenDeployment = (): string => choice?.id ?? readPreference(preferenceKey("deployment")) ?? deploymentOf(app.get());

export const isRunning = ({ last_execution: last }: EngineSummary): boolean => last?.status === "started";

/** A text that changes when a deployment begins or ends a run. */
export function standingOf(deployment: EngineSummary | undefined): string {
  return deployment ? `${String(deployment.created)} ${deployment.last_execution?.id} ${deployment.last_execution?.status}` : "";
}

/** The status of the watched deployment's last run; without one, that of any deployment that is running. */
export function lastStatus({ deployments, view, execution }: Watch): StoreStatus | undefined {
  if (!view) return deployments.find(isRunning)?.last_execution?.status;
  const last = view.executions.at(-1);
  // The log's own status keeps in step with its lines.
  return execution && execution.id === last?.id ? execution.status : last?.status;
}

/** Shows a deployment, or none for "", with the log of its last run unless a number is given. */
export function watchDeployment(id: string, number?: number): void {
  choice = { id, ...(number && { earlier: { number, of: watch.get().view?.executions.length ?? 0 } }) };
  writePreference(preferenceKey("deployment"), id);
  askAnew();
}

/** Turns to a manager, or to this machine for "", and shows the deployment of the same name there. */
export function watchManager(manager: string): void {
  choice &&= { id: choice.id };
  writePreference(preferenceKey("manager"), manager);
  startOver({ ...noProxy, manager });
}

function askAnew(): void {
  asking.abort();
  asking = new AbortController();
  refresh();
}

/** Reads the proxy again. */
export const refresh = oneAtATime(async () => {
  const { signal } = asking;
  const { manager } = watch.get();
  if (!connection.get().token) return;
  try {
    const deployments = await proxy.deployments(manager, chosenDeployment(), signal);
    const deployment = deployments.find(({ id }) => id === chosenDeployment());
    const hasChanged = deployment && (isRunning(deployment) || standingOf(deployment) !== viewed);
    const view = hasChanged ? await proxy.show(manager, deployment.id, signal) : deployment && watch.get().view;
    if (signal.aborted) return;
    viewed = standingOf(deployment);
    show(view ?? null, deployments);
  } catch (error) {
    if (signal.aborted) return;
    viewed = "";
    watch.set({ error: messageOf(error), marks: new Map(), question: null });
  }
});

function show(view: EngineView | null, deployments: EngineSummary[]): void {
  const before = watch.get();
  const earlier = choice?.earlier?.of === view?.executions.length ? choice?.earlier : undefined;
  const execution = view?.executions.at(earlier ? earlier.number - 1 : -1) ?? null;
  const isAnotherLog = execution?.id !== before.execution?.id;
  if (isAnotherLog) stopReading();
  watch.set({
    deployments,
    hasAnswered: true,
    error: "",
    id: view?.id ?? "",
    view,
    marks: view === before.view ? before.marks : marksOf(view),
    ...(isAnotherLog && { execution, events: [], question: null }),
  });
  if (view && execution && !log) readLog(view.id, execution.number);
}

function readLog(id: string, number: number): void {
  const { signal } = (log = new AbortController());
  const onUpdate = ({ execution, events, question }: Update): void => {
    if (signal.aborted) return;
    watch.set({ execution, question: question ?? null, events: watch.get().events.concat(events) });
    if (execution.status !== "started" || events.some(({ kind }) => kind !== "log")) refresh();
  };
  // The next poll says what is wrong, or takes the log up where it broke off.
  const brokeOff = (): void => void (signal.aborted || stopReading());
  follow(watch.get().manager, id, number, watch.get().events.at(-1)?.number ?? 0, signal, onUpdate).then(() => watch.get().execution?.status === "started" && brokeOff(), brokeOff);
}

function stopReading(): void {
  log?.abort();
  log = undefined;
}

function startOver(cleared: Partial<Watch>): void {
  viewed = "";
  stopReading();
  watch.set(cleared);
  askAnew();
}

/** Keeps asking while the page is in sight, since a run may begin in another tab or at a terminal, and the proxy may die. */
export function startWatching(): void {
  const poll = (): void => void (document.hidden || refresh());
  let ticks = 0;
  // A manager serves a whole team, so it is asked less often, unless the cards follow a run there.
  const isDue = (): boolean => ++ticks % 5 === 0 || !watch.get().manager || lastStatus(watch.get()) === "started";
  setInterval(() => isDue() && poll(), pollInterval);
  document.addEventListener("visibilitychange", poll);
  connection.subscribe((state, previous) => {
    if (state.token !== previous.token) startOver(noProxy);
  });
  app.subscribe((state, previous) => {
    if (state.draftId === previous.draftId) return;
    choice = undefined;
    const manager = readPreference(preferenceKey("manager")) ?? "";
    startOver({ ...(manager === watch.get().manager ? noDeployment : noProxy), manager, hasAnswered: false });
  });
}
