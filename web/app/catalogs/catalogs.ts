import { app } from "../state/app";
import { type Tree, changedPaths } from "../state/content";
import { commit } from "../state/history";

/** Adds catalogs to the draft, as one undo step. They win over those that it has. */
export function addCatalogs(added: Tree[]): void {
  const { content } = app.get();
  const isRepeated = (old: Tree): boolean => added.some(({ entry, files }) => entry === old.entry && changedPaths(old.files, files).length === 0);
  commit({ ...content, catalogs: [...added, ...content.catalogs.filter((old) => !isRepeated(old))] });
}

export function removeCatalog(removed: Tree): void {
  const { content } = app.get();
  commit({ ...content, catalogs: content.catalogs.filter((catalog) => catalog !== removed) });
}
