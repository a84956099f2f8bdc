import { call } from "../../engine/client";
import type { ArrangeParams, WireEnd } from "../../engine/protocol";
import { typeRanker } from "../../palette/search";
import { loadPalette } from "../../palette/types";
import { applyOps } from "../../state/edits";
import { select } from "../../state/selection";
import { anchorFor, revealCards } from "../camera";
import { confirmDelete } from "../DeleteDialog";
import { focusOn } from "../focus";
import { plainCard, type Point } from "../geometry";
import { cardNamed, graph } from "../graph";
import { openPicker, typeOption } from "../Picker";
import { isRequirement, portName } from "../Ports";
import { showLayer } from "../view";
import { arrange, editGraph, selectNodes } from "./common";
import { connectNew, nodeOption } from "./links";

export function showNew(names: string[] | null): void {
  if (!names?.length) return;
  selectNodes(names);
  revealCards(names);
}

/** Puts the node that an edit creates at a corner, unless the edit has put it into a host. */
export const placeAt =
  (corner?: Point) =>
  ([name]: string[]): ArrangeParams =>
    corner && name !== undefined ? { moves: [{ name, x: Math.round(corner.x), y: Math.round(corner.y) }] } : {};

export async function addNode(type: string, where: { host?: string; corner?: Point } = {}): Promise<void> {
  showNew(await editGraph([{ verb: "addNode", type, target: where.host }], placeAt(where.corner)));
}

/** Asks for a type, among those that fit if a wire leads here, and adds a node of it. */
export async function quickAdd({ from, client, at }: { from?: WireEnd; client?: Point; at?: Point } = {}): Promise<void> {
  const [groups, fitting] = await Promise.all([loadPalette(), from && call("fittingTypes", from).then((names) => new Set(names))]);
  const ranked = typeRanker(groups.flatMap((group) => group.types).filter((type) => fitting?.has(type.name) ?? true));
  const backwards = from?.port !== undefined && !isRequirement(from.port);
  const corner = at && { x: at.x - plainCard.width / 2, y: at.y - (backwards ? plainCard.height : 0) };
  openPicker({
    label: from ? `Add a node for ${from.node}${from.port ? ` · ${portName(from.port)}` : ""}` : "Add a node",
    anchor: client ?? anchorFor(from && [from.node]),
    search: (query) =>
      ranked(query).map((type) => typeOption(type, () => (from ? connectNew(from, type.name, corner) : addNode(type.name, { corner })))),
  });
}

export async function duplicate(nodes: string[]): Promise<void> {
  // Each copy wishes for its original's place, and so gets the nearest free one.
  const beside = (created: string[]): ArrangeParams => ({
    moves: created.flatMap((name, i) => {
      const box = created.length === nodes.length ? cardNamed(nodes[i])?.box : undefined;
      return box ? [{ name, x: box.x + box.width + 36, y: box.y }] : [];
    }),
  });
  showNew(await editGraph([{ verb: "duplicate", nodes }], beside));
}

export async function paste(yaml: string): Promise<void> {
  showNew(await editGraph([{ verb: "paste", value: yaml }]));
}

export async function rename(name: string, to: string): Promise<void> {
  if (to !== "" && to !== name) await editGraph([{ verb: "rename", name, to }]);
}

/** Deletes nodes at once if nothing refers to them, and otherwise lists what does first. */
export async function remove(nodes: string[]): Promise<void> {
  const run = async (): Promise<void> => {
    if (await editGraph([{ verb: "removeNodes", nodes }])) selectNodes([]);
  };
  const uses = await call("referrers", { symbol: "node", names: nodes });
  const outside = uses.filter((use) => use.node === undefined || !nodes.includes(use.node));
  if (outside.length > 0) confirmDelete(nodes, outside, run);
  else await run();
}

export function toggleCollapsed(names: string[]): Promise<void> {
  const hosts = names.flatMap((name) => cardNamed(name) ?? []).filter((card) => card.guests);
  const collapsed = hosts.some((card) => !card.collapsed);
  return arrange({ collapse: Object.fromEntries(hosts.map((card) => [card.name, collapsed])) });
}

export async function addGroup(nodes: string[]): Promise<void> {
  const name = (await applyOps([{ verb: "addGroup", nodes }]))?.created.at(-1);
  if (name === undefined) return;
  showLayer("groups", true);
  select({ kind: "group", name }, "canvas");
}

export async function addPolicy(nodes: string[]): Promise<void> {
  const { groups } = await call("palette", { policies: true });
  const ranked = typeRanker(groups.flatMap((group) => group.types));
  const add = async (type: string): Promise<void> => {
    const name = (await applyOps([{ verb: "addPolicy", type, nodes }]))?.created.at(-1);
    if (name === undefined) return;
    showLayer("policies", true);
    select({ kind: "policy", name }, "canvas");
  };
  openPicker({
    label: "Add a policy",
    anchor: anchorFor(nodes),
    search: (query) => ranked(query).map((type) => ({ ...typeOption(type, () => add(type.name)), icon: "shield" })),
  });
}

export function findNode(): void {
  const options = [...graph.get().cards.values()].map((card) => nodeOption(card, () => focusOn([card.name])));
  openPicker({ label: "Find a node", anchor: anchorFor(), options });
}
