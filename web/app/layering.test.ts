import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** A folder imports only from itself and from earlier rows. Type imports count. The script that is loaded on demand does not. */
const rows = [
  ["base"],
  ["engine", "ui"],
  ["state"],
  ["client"],
  ["commands"],
  ["frame"],
  ["canvas/picture", "run", "text", "problems"],
  ["canvas/picker"],
  ["canvas/actions"],
  ["canvas/gestures"],
  ["canvas"],
  ["drafts", "inspector", "order", "outline", "palette", "share"],
  ["offline", "save"],
  ["changes", "export", "open"],
  ["catalogs", "compare", "files", "manager"],
  [".", "embed"],
];

const rowOf = (folder: string): number => rows.findIndex((row) => row.includes(folder));

const sources = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.ts$|^testdata\//.test(path));

function importedFolders(source: string): string[] {
  const text = readFileSync(`${import.meta.dirname}/${source}`, "utf8");
  return [...text.matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)]
    .map(([, path = ""]) => posix.join(posix.dirname(source), path))
    .filter((path) => !path.startsWith("../site/") && path !== "extras")
    .map((path) => (rowOf(path) >= 0 ? path : posix.dirname(path)));
}

test("the rows name every folder and no other", () => {
  expect(new Set(sources.map((source) => posix.dirname(source)))).toEqual(new Set(rows.flat()));
});

test("folders import one way", () => {
  const wrong = sources.flatMap((source) => {
    const own = posix.dirname(source);
    return importedFolders(source)
      .filter((folder) => folder !== own && rowOf(folder) >= rowOf(own))
      .map((folder) => `${source} imports from ${folder}`);
  });
  expect(wrong).toEqual([]);
});
