import { graphSettled } from "../canvas/picture/graph";
import { fullEngineStarted } from "../client/call";
import { saving, unsaved } from "../drafts/autosave";
import { app } from "../state/app";
import { toast } from "../ui/toast";

const welcomeMs = 20_000;
const fullEngineMs = 10_000;

/** Has the service worker keep the composer, at a time when its downloads hold up no picture. */
export function prepareForOffline(): void {
  // Browsers offer it only over HTTPS and on loopback.
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.addEventListener("message", ({ data: assets }: MessageEvent<string[]>) => {
    if (!assets.includes(import.meta.url)) offerReload();
  });
  void firstVisitSettled().then(register);
  void keepFullEngine();
  // A tab may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.serviceWorker.controller) void register();
  });
}

/** Resolves once a draft of the visitor's own is drawn, or a while after the welcome is: many open a blueprint over that at once. */
async function firstVisitSettled(): Promise<void> {
  await new Promise<void>((resolve) => {
    const unsubscribe = app.subscribe(({ analysis }, previous) => {
      if (!analysis || analysis === previous.analysis) return;
      if (saving.get().status === "untouched" && !navigator.serviceWorker.controller) return void setTimeout(resolve, welcomeMs);
      unsubscribe();
      resolve();
    });
  });
  await graphSettled();
}

/** The full engine is kept once it is used, or else a little after the rest, so that a short look at a link does not download it. */
async function keepFullEngine(): Promise<void> {
  const { active } = await navigator.serviceWorker.ready;
  const keep = (): void => active?.postMessage("keep the full engine", []);
  // Both ask, as the network may be away at the first.
  setTimeout(keep, fullEngineMs);
  void fullEngineStarted.then(keep);
}

async function register(): Promise<void> {
  try {
    await (await navigator.serviceWorker.register("../service-worker.js")).update();
  } catch {
    // There is no network, or the browser forbids storage. The composer works on either way.
  }
}

function offerReload(): void {
  const detail = unsaved.size > 0 ? "Reload once your draft is saved." : "Your drafts stay as they are.";
  toast({ message: "A new version of the composer is ready", detail, action: { label: "Reload", run: () => location.reload() } });
}
