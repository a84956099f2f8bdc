// The picture of the draft as the engine last drew it. Cards and edges that did not change keep their objects.
import { createStore } from "../../base/store";
import { analysisSettled } from "../../client/analysis";
import { call } from "../../client/call";
import type { GraphAnnotation, GraphBox, GraphCard, GraphEdge, GraphIcon, GraphOutline, GraphUpdate } from "../../engine/protocol";
import { app } from "../../state/app";
import { designIdOf } from "../../state/designs";
import { toast } from "../../ui/toast";
import { encloses } from "./geometry";
import { keepPlaces, placesToRecall } from "./places";
import { view } from "./view";

export interface Graph {
  /** The design that is drawn; null before the first picture. */
  designId: string | null;
  /** Grows when the picture changes so much that the camera should frame it again. */
  scene: number;
  cards: ReadonlyMap<string, GraphCard>;
  edges: ReadonlyMap<string, GraphEdge>;
  outlines: GraphOutline[];
  annotations: GraphAnnotation[];
  bounds: GraphBox;
  icons: Record<string, GraphIcon>;
  layoutError?: string;
}

export const graph = createStore<Graph>({
  designId: null,
  scene: 0,
  cards: new Map(),
  edges: new Map(),
  outlines: [],
  annotations: [],
  bounds: { x: 0, y: 0, width: 0, height: 0 },
  icons: {},
});

let serial = 0;
let running: Promise<void> | null = null;
let outdated = false;

/** Resolves once the picture shows the draft as it is now. One request is in flight at a time. */
function refreshGraph(): Promise<void> {
  outdated = true;
  running ??= catchUp().finally(() => (running = null));
  return running;
}

/** Resolves once the changes made so far are drawn. */
export const graphSettled = (): Promise<void> => running ?? Promise.resolve();

const wantsReferences = (): boolean => view.get().layers.references || view.get().focused.length > 0;

async function catchUp(): Promise<void> {
  // Lets the analysis hear of the same change first.
  await Promise.resolve();
  while (outdated) {
    await analysisSettled();
    outdated = false;
    const state = app.get();
    const designId = designIdOf(state);
    if (!state.content.entry) return;
    if (designId !== graph.get().designId) serial = 0;
    // The analysis reports an engine failure, so here the last picture stays.
    const update = await call("graph", { since: serial, references: wantsReferences(), recall: placesToRecall(state) }).catch(() => null);
    const usable = update !== null && designId === designIdOf(app.get());
    serial = usable ? update.serial : 0;
    if (!usable) continue;
    keepPlaces(state, update.places);
    apply(update, designId);
  }
}

function patched<T>(old: ReadonlyMap<string, T>, whole: boolean, changed: T[], removed: string[], key: (item: T) => string): ReadonlyMap<string, T> {
  if (!whole && changed.length + removed.length === 0) return old;
  const next = new Map(whole ? [] : old);
  for (const name of removed) next.delete(name);
  for (const item of changed) next.set(key(item), item);
  return next;
}

function apply(update: GraphUpdate, designId: string): void {
  const old = graph.get();
  const cards = patched(old.cards, update.whole, update.cards, update.removedCards, (card) => card.name);
  const isNewScene = designId !== old.designId || isUpheaval(old, update, cards.size);
  if (update.layoutError && update.layoutError !== old.layoutError) {
    toast({ message: "The cards are laid out afresh", detail: update.layoutError, tone: "error" });
  }
  graph.set({
    designId,
    scene: old.scene + Number(isNewScene),
    cards,
    edges: patched(old.edges, update.whole, update.edges, update.removedEdges, (edge) => edge.id),
    outlines: update.outlines.length + old.outlines.length === 0 ? old.outlines : update.outlines,
    annotations: update.annotations.length + old.annotations.length === 0 ? old.annotations : update.annotations,
    bounds: update.bounds,
    icons: update.whole ? update.icons : old.icons,
    layoutError: update.layoutError,
  });
  if (view.get().focused.length > 0) refocus(old, update);
}

/** A node that is added or renamed during a focus joins it, so that it does not arrive dimmed. */
function refocus(old: Graph, update: GraphUpdate): void {
  const { cards, designId } = graph.get();
  const { focused } = view.get();
  const added = update.cards.map(({ name }) => name).filter((name) => !old.cards.has(name));
  const kept = focused.filter((name) => cards.has(name));
  if (designId !== old.designId) view.set({ focused: [] });
  else if (added.length > 0 || kept.length < focused.length) view.set({ focused: [...kept, ...added] });
}

/** Whether most cards are new or have moved. Cards that moved by the same distance count as one. */
function isUpheaval(old: Graph, update: GraphUpdate, total: number): boolean {
  const ways = update.cards.map(({ name, box }) => {
    const before = old.cards.get(name)?.box;
    return before ? `${box.x - before.x} ${box.y - before.y}` : `new ${name}`;
  });
  const allNew = total > 1 && update.cards.filter(({ name }) => !old.cards.has(name)).length === total;
  return allNew || new Set(ways).size > Math.max(3, total / 2);
}

/** Keeps the picture up to date from now on. */
export function followDraft(): void {
  let seen: unknown[] = [];
  const check = (): void => {
    const { revision, draftId, engineEpoch } = app.get();
    const now = [revision, draftId, engineEpoch, wantsReferences()];
    if (now.every((value, i) => value === seen[i])) return;
    seen = now;
    void refreshGraph();
  };
  app.subscribe(check);
  view.subscribe(check);
}

export const cardNamed = (name: string | undefined): GraphCard | undefined =>
  name === undefined ? undefined : graph.get().cards.get(name);

export const shownCards = (): GraphCard[] => [...graph.get().cards.values()].filter((card) => !card.hidden);

/** The names of a card and of the hosts around it, innermost first. */
export function withHosts(name: string): string[] {
  const chain = [];
  for (let card = cardNamed(name); card; card = cardNamed(card.host)) chain.push(card.name);
  return chain;
}

/** The card that shows for a node: its own, or that of the collapsed host that hides it. */
export const shownCardOf = (name: string): GraphCard | undefined =>
  withHosts(name)
    .map(cardNamed)
    .find((card) => !card?.hidden);

/** Leaves out the cards that move anyway, because a host of theirs is among the names. */
export function outermost(names: string[]): string[] {
  const all = new Set(names);
  return names.filter((name) => withHosts(name).filter((host) => all.has(host)).length === 1);
}

/** The named cards with all that is drawn in them, hosts first. */
export function withGuests(names: string[]): GraphCard[] {
  const hosts = new Set(names);
  return [...graph.get().cards.values()].filter((card) => withHosts(card.name).some((name) => hosts.has(name))).sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0));
}

/** The indexes of the notes and frames that lie within the named cards, and so move with them. */
export function annotationsOn(names: string[]): number[] {
  const hosts = names.flatMap((name) => cardNamed(name) ?? []).filter((card) => card.guests);
  return graph.get().annotations.flatMap(({ box }, index) => (hosts.some((host) => encloses(host.box, box)) ? [index] : []));
}

export const annotationBoxes = (indexes: number[]): Map<number, GraphBox> =>
  new Map(graph.get().annotations.flatMap(({ box }, index) => (indexes.includes(index) ? [[index, box] as const] : [])));

export const edgeOf = (link: { source: string; index: number }): GraphEdge | undefined =>
  [...graph.get().edges.values()].find((edge) => edge.source === link.source && edge.index === link.index);

export const isRequirement = (port: string): boolean => port.startsWith("req:");

export const portName = (port: string): string => port.slice(port.indexOf(":") + 1);
