import { describeNodes } from "../../base/words";
import { call } from "../../client/call";
import { applyOps } from "../../client/edits";
import type { GraphArrangeParams, WireEnd } from "../../engine/protocol";
import { select } from "../../state/app";
import { nodeOption, openPicker, typeOption } from "../picker/Picker";
import { typeRanker } from "../picker/search";
import { loadPalette, loadSearchable } from "../picker/types";
import { anchorFor } from "../picture/camera";
import { focusOn } from "../picture/focus";
import { plainCard, type Point } from "../picture/geometry";
import { cardNamed, graph, isRequirement, portName, withGuests } from "../picture/graph";
import { showLayer } from "../picture/view";
import { arrange, editGraph, placeAt, selectedNames, showNew } from "./common";
import { confirmDelete } from "./DeleteDialog";
import { connectNew } from "./links";

export async function addNode(type: string, where: { host?: string; corner?: Point } = {}): Promise<void> {
  const near = where.corner ? undefined : selectedNames()[0];
  // If the engine has failed, the edit says so.
  const target = where.host ?? (await call("home", { newType: type, near }).catch(() => undefined));
  showNew(await editGraph([{ verb: "addNode", type, target }], placeAt(where.corner)));
}

/** Asks for a type, and adds a node of it. With `from`, only types that fit that wire are offered, and the node is linked. */
export async function quickAdd({ from, client, at }: { from?: WireEnd; client?: Point; at?: Point } = {}): Promise<void> {
  const [groups, fitting] = await Promise.all([loadSearchable(), from && call("fittingTypes", from)]);
  const types = groups.flatMap((group) => group.types);
  const named = new Map(types.map((type) => [type.name, type]));
  const ranked = typeRanker(fitting?.flatMap((name) => named.get(name) ?? []) ?? types);
  const backwards = from?.port !== undefined && !isRequirement(from.port);
  const corner = at && { x: at.x - plainCard.width / 2, y: at.y - (backwards ? plainCard.height : 0) };
  openPicker({
    label: from ? `Add a node for ${from.node}${from.port ? ` · ${portName(from.port)}` : ""}` : "Add a node",
    anchor: client ?? anchorFor(from && [from.node]),
    search: (query) =>
      ranked(query).map((type) => typeOption(type, () => (from ? connectNew(from, type.name, corner) : addNode(type.name, { corner })))),
  });
}

/** A host is copied with all that is in it. */
export const namesWithGuests = (nodes: string[]): string[] => withGuests(nodes).map(({ name }) => name);

export async function duplicate(selected: string[]): Promise<void> {
  const nodes = namesWithGuests(selected);
  // Each copy is placed right of its original. If that place is taken, the layout picks the nearest free one.
  const beside = (created: string[]): GraphArrangeParams => ({
    moves: created.flatMap((name, i) => {
      const box = cardNamed(nodes[i])?.box;
      return box ? [{ name, x: box.x + box.width + 36, y: box.y }] : [];
    }),
  });
  showNew(await editGraph([{ verb: "duplicate", nodes }], beside));
}

export async function paste(yaml: string, corner?: Point): Promise<void> {
  showNew(await editGraph([{ verb: "paste", value: yaml }], placeAt(corner)));
}

export async function rename(name: string, to: string): Promise<void> {
  if (to !== "" && to !== name) await editGraph([{ verb: "rename", name, to }]);
}

/** Asks for a type, and gives it to the nodes. */
export async function retypeNodes(nodes: string[], anchor: Point = anchorFor(nodes)): Promise<void> {
  const ranked = typeRanker((await loadPalette()).flatMap((group) => group.types));
  openPicker({
    label: `Change the type of ${describeNodes(nodes)}`,
    anchor,
    search: (query) => ranked(query).map((type) => typeOption(type, () => editGraph([{ verb: "retypeNodes", nodes, type: type.name }]))),
  });
}

/** Deletes nodes at once if nothing refers to them, and otherwise lists first what that would change. */
export async function remove(nodes: string[], verb: "Delete" | "Cut" = "Delete"): Promise<void> {
  const run = (): Promise<unknown> => editGraph([{ verb: "removeNodes", nodes }]);
  const effects = await call("deletion", { nodes });
  if (effects.length > 0) confirmDelete(verb, nodes, effects, run);
  else await run();
}

export function toggleCollapsed(names: string[]): Promise<void> {
  return arrange(() => {
    const hosts = names.flatMap((name) => cardNamed(name) ?? []).filter((card) => card.guests);
    const collapsed = hosts.some((card) => !card.collapsed);
    return { collapse: Object.fromEntries(hosts.map((card) => [card.name, collapsed])) };
  });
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
