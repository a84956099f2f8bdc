import { expect, test } from "vitest";
import { distinctParts } from "./choices";

const shown = (...paths: string[]): string[] => distinctParts(paths).map(({ distinct, rest }) => `${distinct}|${rest}`);

test("paths are shown by the parts in which they differ", () => {
  expect(shown("a.yaml", "b.yaml")).toEqual(["a.yaml|", "b.yaml|"]);
  expect(shown("repo/aws.yaml", "repo/old/aws.yaml")).toEqual(["aws.yaml|", "old|/aws.yaml"]);
  expect(shown("repo/x/Shop/main.tosca", "repo/y/Wiki/main.tosca", "repo/y/test.yaml")).toEqual(["x/Shop|/main.tosca", "y/Wiki|/main.tosca", "y/test.yaml|"]);
});
