// Keeps the places of the cards with the content, so that a reload or an undo brings back the picture that was there.
import type { GraphPlaces } from "../../engine/protocol";
import { type AppState, app } from "../../state/app";
import { designIdOf, placesOf, withPlaces } from "../../state/designs";

const noPlaces: GraphPlaces = { layout: "", over: 0 };

/** The places that the content held when the engine was last in step with it, and the revision that they were recalled for. */
let followed: { engineEpoch: number; designId: string; revision: number; places?: GraphPlaces } | null = null;
let drawn: GraphPlaces | undefined;

/** The places that the engine must start from, if the content has not come from its last drawing. */
export function placesToRecall(state: AppState): GraphPlaces | undefined {
  const { engineEpoch, revision } = state;
  const [designId, places] = [designIdOf(state), placesOf(state.content)];
  if (followed?.engineEpoch === engineEpoch && followed.designId === designId && followed.places === places) return undefined;
  followed = { engineEpoch, designId, revision, places };
  return places ?? noPlaces;
}

/** Notes the places of a drawing in the content that it shows. That is no undo step, and merely opening a draft does not change it. */
export function keepPlaces({ content, revision }: AppState, changed: GraphPlaces | undefined): void {
  drawn = changed ?? drawn;
  if (!followed || !drawn || revision === followed.revision || app.get().content !== content || drawn === placesOf(content)) return;
  followed.places = drawn;
  app.set({ content: withPlaces(content, drawn) });
}
