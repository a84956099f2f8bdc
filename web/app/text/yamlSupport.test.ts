import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { yamlSupport } from "./yamlSupport";

const treeOf = (doc: string) => ensureSyntaxTree(EditorState.create({ doc, extensions: yamlSupport }), doc.length, 60_000);

test("plain YAML has a tree to colour it by", () => {
  expect(treeOf("a: [1]\n")?.resolveInner(3, 1).parent?.name).toBe("FlowSequence");
});

test.each([2000, 3000, 5000])("text that is nested %i deep is still taken", (depth) => {
  for (const doc of [`a: ${"[".repeat(depth)}${"]".repeat(depth)}\n`, `${"- ".repeat(depth)}a\n`]) expect(treeOf(doc)?.length).toBe(doc.length);
});
