import { app } from "../state/app";
import { messageOf } from "../ui/words";
import { call } from "./client";
import { oneAtATime } from "./latest";

/** Keeps the app's analysis up with its content. */
export function startAnalysis(): void {
  const analyze = oneAtATime(async () => {
    const { draftId, revision } = app.get();
    try {
      const analysis = await call("analyze", {});
      if (app.get().draftId === draftId) app.set({ analysis, analyzedRevision: revision, analysisError: "" });
    } catch (error) {
      app.set({ analysisError: messageOf(error) });
    }
  });
  app.subscribe((state, previous) => {
    if (state.draftId && (state.revision !== previous.revision || state.engineEpoch !== previous.engineEpoch)) analyze();
  });
}
