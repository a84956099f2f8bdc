import { beforeEach, expect, test } from "vitest";
import { openWith } from "../testdata/fixtures";
import { app } from "./app";
import { withTexts } from "./content";
import { shownFile, withDesignsMoved } from "./designs";
import { commit, showDesign, stepBack, stepForward } from "./history";

const shown = (): string[] => [shownFile(app.get().content), app.get().activeFile];

beforeEach(() => {
  openWith({ "main.yaml": "", "db.yaml": "" });
  showDesign([{ node: "db", path: "db.yaml" }], { kind: "none" });
});

test("undo and redo go to the design of their edit", () => {
  commit(withTexts(app.get().content, { "db.yaml": "edited" }));
  for (const travel of [stepBack, stepForward]) {
    showDesign([], { kind: "nodes", names: ["db"] });
    travel();
    expect([...shown(), app.get().selection.kind]).toEqual(["db.yaml", "db.yaml", "none"]);
  }
});

test("deleting the shown design leads out, and an undo back in", () => {
  const { content } = app.get();
  const { "db.yaml": _, ...files } = content.files;
  commit({ ...content, files });
  expect(shown()).toEqual(["main.yaml", "main.yaml"]);
  stepBack();
  expect(shown()).toEqual(["db.yaml", "db.yaml"]);
});

test("the shown design is followed through a rename, its undo and its redo", () => {
  const { content } = app.get();
  const { "db.yaml": file, ...others } = content.files;
  commit({ ...withDesignsMoved(content, () => "store.yaml"), files: { ...others, ...(file && { "store.yaml": file }) } });
  stepBack();
  expect(shown()).toEqual(["db.yaml", "db.yaml"]);
  stepForward();
  expect(shown()).toEqual(["store.yaml", "store.yaml"]);
});
