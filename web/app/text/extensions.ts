import type { Extension } from "@codemirror/state";

type ExtensionSource = (path: string) => Extension;

const sources: ExtensionSource[] = [];

/** Adds to the editor of every YAML file of the draft. */
export function registerEditorExtension(source: ExtensionSource): void {
  sources.push(source);
}

export function registeredExtensions(path: string): Extension {
  return sources.map((source) => source(path));
}
