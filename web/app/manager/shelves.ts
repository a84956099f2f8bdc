import { openBlueprint, openCatalogs } from "../open/open";
import type { Loaded } from "../open/sources";
import { ask, managerRoute } from "../run/api";
import type { CloudifyBlueprint, CloudifyPlugin, Tree } from "../run/protocol";
import { app } from "../state/app";

/** A blueprint or a plugin of a manager. */
export interface Item {
  id: string;
  title: string;
  detail: string;
  isReady: boolean;
}

/** A manager chooses its names, and they become parts of paths here. */
const asFileName = (name: string): string => name.replace(/^\.|[^\w.-]/g, "-");

async function download(route: string, id: string): Promise<{ entry: string; files: Loaded[] }> {
  const { entry, binary = {} } = await ask<Tree>("GET", `${route}/${encodeURIComponent(id)}`);
  return { entry, files: Object.entries(binary).map(([path, base64]) => ({ path, bytes: Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)) })) };
}

export const shelves = {
  blueprints: {
    async list(manager: string): Promise<Item[]> {
      const blueprints = await ask<CloudifyBlueprint[]>("GET", `${managerRoute(manager)}blueprints`);
      return blueprints.map(({ id, state, main_file_name: mainFile }) => ({ id, title: id, detail: state === "uploaded" ? mainFile : state.replaceAll("_", " "), isReady: state === "uploaded" }));
    },
    /** Opens it as a new draft, which is named after the folder. */
    async take(manager: string, { id }: Item): Promise<void> {
      const { entry, files } = await download(`${managerRoute(manager)}blueprints`, id);
      const inFolder = (path: string): string => `${asFileName(id)}/${path}`;
      await openBlueprint(files.map(({ path, bytes }) => ({ path: inFolder(path), bytes })), inFolder(entry));
    },
  },
  plugins: {
    async list(manager: string): Promise<Item[]> {
      const plugins = await ask<CloudifyPlugin[]>("GET", `${managerRoute(manager)}plugins`);
      return plugins.map(({ id, package_name: title, package_version: detail }) => ({ id, title, detail, isReady: true }));
    },
    /** Adds it to the open draft as a catalog. */
    async take(manager: string, { id, title }: Item): Promise<void> {
      const { draftId } = app.get();
      const { files } = await download(`${managerRoute(manager)}plugins`, id);
      if (app.get().draftId !== draftId) throw new Error("another draft was opened meanwhile; add the plugin again");
      await openCatalogs(files.map(({ bytes }) => ({ path: `${asFileName(title)}.yaml`, bytes })));
    },
  },
};
