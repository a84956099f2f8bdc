import { expect, test } from "vitest";
import { patchLines } from "../changes/patchLines";
import type { ComparisonLines } from "../engine/protocol";
import { type Entry, entriesAt, linesFor } from "./entries";

const lines = patchLines(`diff --git a/a.yaml b/a.yaml
--- a/a.yaml
+++ b/a.yaml
@@ -10,4 +20,4 @@
 web:
-  # old
-  port: 80
+  port: 81
+  name: x
 db:
diff --git a/up.sh b/up.sh
--- a/up.sh
+++ b/up.sh
@@ -12,1 +21,1 @@
--- a
+b
`);

const run = (isOld: boolean, from: number, to = from): ComparisonLines => ({ file: "a.yaml", isOld, from, to });
const change = (text: string, places: ComparisonLines[]): Entry => ({ key: text, text, kind: "changed", shapes: [], places, subject: [run(true, 10, 12), run(false, 20, 22)] });
const [port, name, byDefault] = [change("port", [run(true, 12), run(false, 21)]), change("name", [run(false, 22)]), change("default", [])];

test("a change leads to its own lines, or else to those of its subject", () => {
  const texts = (entry: Entry): string[] => [...linesFor([entry], lines)].map(({ text }) => text);
  expect(texts(port)).toEqual(["-  port: 80", "+  port: 81"]);
  expect(texts(byDefault)).toHaveLength(4);
});

test("a line leads to the change that it states, or else to those of its subject", () => {
  const found = lines.filter(({ number }) => number > 0).map((line) => entriesAt(line, [port, name]).map(({ text }) => text).join());
  expect(found).toEqual(["port,name", "port", "port", "name", "", ""]);
});
