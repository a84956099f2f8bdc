import { expect, test } from "vitest";
import { beginningOf } from "./beginning";

const at = (x: number, y: number) => ({ x, y, width: 200, height: 56 });

test.each([
  [5000, "repository"],
  [500, "account"],
  [10, "unit"],
])("with a reach of %i, the view starts at the %s", (reach, wanted) => {
  const cards = new Map([
    ["repository", { box: at(0, 0), guests: 1 }],
    ["account", { box: at(2000, 60), guests: 1, host: "repository" }],
    ["unit", { box: at(2020, 120), host: "account" }],
  ]);
  expect(beginningOf(cards, { x: reach, y: reach })).toBe(cards.get(wanted));
});

test("a collapsed host stands for the cards that it hides", () => {
  const cards = new Map([
    ["host", { box: at(0, 0), guests: 1, collapsed: true }],
    ["guest", { box: at(900, 900), host: "host", hidden: true }],
  ]);
  expect(beginningOf(cards, { x: 10, y: 10 })).toBe(cards.get("host"));
});
