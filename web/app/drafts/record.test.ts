import fc from "fast-check";
import { expect, test } from "vitest";
import golden from "../../../e2e/testdata/draft-v1.json";
import inside from "../../../e2e/testdata/draft-v1-inside.json";
import withTyping from "../../../e2e/testdata/draft-v1-unapplied.json";
import type { Unapplied } from "../state/unapplied";
import { anyText, contentOf, filesOf } from "../testdata/fixtures";
import { type DraftRecord, draftOf, recordOf } from "./record";

test("a record of version 1 is written back as it was", () => {
  expect(recordOf("golden", draftOf(golden.draft as DraftRecord))).toEqual(golden.draft);
});

test("a record of version 1 keeps the text that was being typed", () => {
  const draft = draftOf(withTyping as DraftRecord);
  expect(draft.unapplied).toMatchObject([{ subject: { kind: "node", names: ["vm"] }, text: "ip: [" }]);
  expect(recordOf("typing", draft)).toEqual(withTyping);
});

test("a record of version 1 keeps the reader and the design that is shown", () => {
  const draft = draftOf(inside as DraftRecord);
  expect(draft.content).toMatchObject({ entry: "blueprint.yaml", reader: "xopera", trail: [{ path: "small.yaml" }] });
  expect(recordOf("inside", draft)).toEqual(inside);
});

const typed: Unapplied = { subject: { kind: "node", names: ["vm"] }, kind: "yaml", path: ["a"], label: "a", text: "[", refusal: "Not YAML." };

test("any draft comes back from its record with its baseline", () => {
  const anyTexts = fc.dictionary(fc.constantFrom("main.yaml", "b", "constructor"), fc.oneof(fc.constant("same"), anyText));
  fc.assert(
    fc.property(anyTexts, anyTexts, fc.boolean(), (now, opened, fromLink) => {
      const draft = { name: "Shop", fromLink, content: contentOf(now), baseline: filesOf(opened), inputSets: { prod: { size: "8" } }, activeInputSet: "prod", unapplied: [typed] };
      expect(draftOf(structuredClone(recordOf("id", draft)))).toEqual(draft);
    }),
  );
});
