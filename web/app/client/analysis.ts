import { oneAtATime } from "../base/scheduling";
import { messageOf } from "../base/words";
import { app } from "../state/app";
import { designIdOf } from "../state/designs";
import { call } from "./call";

/** Analyses the draft again whenever it changes or the engine restarts. */
export function startAnalysis(): void {
  const analyze = oneAtATime(async () => {
    const asked = app.get();
    try {
      const analysis = await call("analyze", {});
      if (designIdOf(app.get()) === designIdOf(asked)) app.set({ analysis, analyzedRevision: asked.revision, analysisError: "" });
    } catch (error) {
      app.set({ analysisError: messageOf(error) });
    }
  });
  app.subscribe((state, previous) => {
    if (state.draftId && (state.revision !== previous.revision || state.engineEpoch !== previous.engineEpoch)) analyze();
  });
}
