import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { yamlSupport } from "./yamlSupport";

const treeOf = (doc: string) => ensureSyntaxTree(EditorState.create({ doc, extensions: yamlSupport }), doc.length, 60_000);

function depthOf(doc: string) {
  let depth = 0;
  let deepest = 0;
  treeOf(doc)?.iterate({
    enter: () => void (deepest = Math.max(deepest, ++depth)),
    leave: () => void depth--,
  });
  return deepest;
}

test("plain YAML has a tree to colour it by", () => {
  expect(treeOf("a: [1]\n")?.resolveInner(3, 1).parent?.name).toBe("FlowSequence");
});

test("the deepest blueprint that the engine reads keeps its tree", () => {
  const doc = Array.from({ length: 100 }, (_, level) => `${" ".repeat(level)}a:\n`).join("");
  expect(depthOf(doc)).toBeGreaterThan(200);
});

// Whether a deep tree overflows the stack depends on how far the code has been optimised, so the depth itself is checked.
test.each([250, 300, 500, 1000, 1200, 2000, 3000, 5000])("text that is nested %i deep gives a tree that the highlighter can recurse through", (depth) => {
  const opened = `a: ${"[".repeat(depth)}`;
  for (const doc of [opened, `${opened}${"]".repeat(depth)}\n`, `a: ${"{".repeat(depth)}`, `${"- ".repeat(depth)}a\n`]) {
    expect(treeOf(doc)?.length).toBe(doc.length);
    expect(depthOf(doc)).toBeLessThan(2000);
  }
});
