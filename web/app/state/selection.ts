import type { Selectable, SelectableKind, Span } from "../engine/protocol";
import { app } from "./app";
import { createStore } from "./store";

/** A path holds the keys that lead to a field of what is selected. */
export type Selection =
  | { kind: "none" }
  | { kind: "nodes"; names: string[]; path?: string[]; port?: string }
  | { kind: "link"; source: string; index: number }
  | { kind: Exclude<SelectableKind, "node" | "link">; name: string; path?: string[] };

/** Where a selection was made, so that the other views follow it and that one stays still. */
export type SelectionOrigin = "canvas" | "text" | "inspector" | "problems" | "outline" | "other";

export function select(selection: Selection, origin: SelectionOrigin = "other"): void {
  app.set({ selection, selectionOrigin: origin });
}

const noNodes: string[] = [];

export function selectedNodes(selection: Selection): string[] {
  return selection.kind === "nodes" ? selection.names : noNodes;
}

/** The one thing that stands for a selection: of several nodes, the last. */
export function selectableOf(selection: Selection): Selectable | null {
  switch (selection.kind) {
    case "none":
      return null;
    case "nodes": {
      const name = selection.names.at(-1);
      return name === undefined ? null : { kind: "node", name, path: selection.path };
    }
    case "link":
      return { kind: "link", name: selection.source, index: selection.index };
    default:
      return selection;
  }
}

export function selectionOf({ kind, name, index, path }: Selectable): Selection {
  if (kind === "node") return { kind: "nodes", names: [name], path };
  if (kind === "link") return { kind, source: name, index: index ?? 0 };
  return { kind, name, path };
}

/** Places that the text pane is asked to show. */
export interface Attention {
  spans: Span[];
  /** "changed" flashes the lines of an edit; "goal" moves the cursor to the place. */
  reason: "changed" | "goal";
}

export const attention = createStore<Attention>({ spans: [], reason: "goal" });

/** Shows a place in the text pane, also one in a read-only catalog. */
export function reveal(span: Span): void {
  attention.set({ spans: [span], reason: "goal" });
}
