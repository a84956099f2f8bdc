// Which of the draft's designs is shown: its main blueprint, or one inside a node.
import type { DesignsStep, GraphPlaces } from "../engine/protocol";
import type { AppState } from "./app";
import { type Content, fileAt } from "./content";

export type Trail = readonly DesignsStep[];

const noTrail: Trail = [];

export const trailOf = (content: Content): Trail => content.trail ?? noTrail;

export const isInside = ({ content }: AppState): boolean => trailOf(content).length > 0;

/** The main file of the design that is shown. */
export const shownFile = (content: Content): string => trailOf(content).at(-1)?.path ?? content.entry;

/** Changes whenever another draft opens or another of its designs is shown. */
export const designIdOf = ({ draftId, content }: AppState): string => `${draftId} ${trailOf(content).at(-1)?.path ?? ""}`;

/** Gives content a trail, which ends before a file that is gone or has become the main one. */
export function withTrail(content: Content, trail: Trail): Content {
  const end = trail.findIndex(({ path }) => path === content.entry || !fileAt(content.files, path));
  const kept = end < 0 ? trail : trail.slice(0, end);
  if (kept === trailOf(content)) return content;
  const { trail: _, ...rest } = content;
  return kept.length > 0 ? { ...rest, trail: kept } : rest;
}

/** Where the cards of the shown design stand. */
export function placesOf(content: Content): GraphPlaces | undefined {
  const inner = trailOf(content).at(-1);
  return inner ? new Map(Object.entries(content.innerPlaces ?? {})).get(inner.path) : content.places;
}

export function withPlaces(content: Content, places: GraphPlaces): Content {
  const inner = trailOf(content).at(-1);
  return inner ? { ...content, innerPlaces: { ...content.innerPlaces, [inner.path]: places } } : { ...content, places };
}

/** Follows files that have moved. */
export function withDesignsMoved(content: Content, moved: (path: string) => string): Content {
  const { trail, innerPlaces } = content;
  return {
    ...content,
    ...(trail && { trail: trail.map((step) => ({ ...step, path: moved(step.path) })) }),
    ...(innerPlaces && { innerPlaces: Object.fromEntries(Object.entries(innerPlaces).map(([path, places]) => [moved(path), places])) }),
  };
}
