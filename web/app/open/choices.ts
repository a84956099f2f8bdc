import { baseName } from "../state/content";

/** Splits each path into the part that tells it from the others, and a file name that others have too. The folders that all start with are left out. */
export function distinctParts(paths: string[]): { distinct: string; rest: string }[] {
  const steps = paths.map((path) => path.split("/"));
  const start = steps[0]?.findIndex((step, i) => steps.some((other) => other[i] !== step || i === other.length - 1));
  const names = paths.map(baseName);
  return steps.map((all) => {
    const [folders, name = ""] = [all.slice(start, -1), all.at(-1)];
    const isCommon = folders.length > 0 && names.indexOf(name) !== names.lastIndexOf(name);
    return isCommon ? { distinct: folders.join("/"), rest: `/${name}` } : { distinct: [...folders, name].join("/"), rest: "" };
  });
}
