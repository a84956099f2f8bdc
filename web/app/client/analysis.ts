import { catchingUp } from "../base/scheduling";
import { messageOf } from "../base/words";
import { app } from "../state/app";
import { designIdOf } from "../state/designs";
import { call } from "./call";

const analyses = catchingUp(async () => {
  const asked = app.get();
  try {
    const analysis = await call("analyze", {});
    if (designIdOf(app.get()) === designIdOf(asked)) app.set({ analysis, analyzedRevision: asked.revision, analysisError: "" });
  } catch (error) {
    app.set({ analysisError: messageOf(error) });
  }
});

/** Analyses the draft again whenever it changes or the engine restarts. */
export function startAnalysis(): void {
  app.subscribe((state, previous) => {
    if (state.draftId && (state.revision !== previous.revision || state.engineEpoch !== previous.engineEpoch)) analyses.request();
  });
}

/**
 * Resolves once the changes made so far are analysed, or that has failed. The engine answers one question at a time,
 * so whatever else follows the text waits for this: then no keystroke's problems queue behind a view of an older text.
 */
export const analysisSettled = analyses.settled;
