export interface PatchLine {
  kind: "file" | "hunk" | "added" | "removed" | "same";
  text: string;
  file: string;
  /** That of a removed line in the old file, and of an added one in the new file. */
  number: number;
}

/** The lines of a unified diff, with each file's header cut down to its name. */
export function patchLines(patch: string): PatchLine[] {
  const lines: PatchLine[] = [];
  let [file, inHunk, old, current] = ["", false, 0, 0];
  const add = (kind: PatchLine["kind"], text: string, number = 0): void => void lines.push({ kind, text, file, number });
  for (const text of patch.trimEnd().split(/\r?\n/)) {
    const hunk = /^@@ -(\d+)\S* \+(\d+)/.exec(text);
    if (text.startsWith("diff --git ")) {
      [file, inHunk] = [/ "?b\/(.*?)"?$/.exec(text)?.[1] ?? text, false];
      add("file", file);
    } else if (hunk) {
      [inHunk, old, current] = [true, Number(hunk[1]), Number(hunk[2])];
      add("hunk", text);
    } else if (!inHunk) {
      if (/^(new file|deleted file|GIT binary)/.test(text)) add("hunk", text);
    } else if (text.startsWith("+")) {
      add("added", text, current++);
    } else if (text.startsWith("-")) {
      add("removed", text, old++);
    } else {
      add("same", text);
      if (text.startsWith(" ")) [old, current] = [old + 1, current + 1];
    }
  }
  return lines;
}
