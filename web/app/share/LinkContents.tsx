import type { ReactNode } from "react";
import { count } from "../base/words";
import type { EncodedLink, LinkContents as Contents, Omission } from "../engine/protocol";
import "./LinkContents.css";

/** Every file that a share link holds, and every one that it leaves. */
export function LinkContents({ link: { draft, other } }: { link: EncodedLink }): ReactNode {
  const held = [...heldOf(draft, ""), ...(other ? heldOf(other, "of the other version") : [])];
  const leftOut = [...draft.leftOut, ...(other?.leftOut ?? []).filter(({ path }) => !draft.leftOut.some((left) => left.path === path))];
  return (
    <>
      <FileList name="held" title={`It holds ${count(held.length, "file")}`} rows={held} />
      {leftOut.length > 0 && <FileList name="left" title="It leaves out" rows={leftOut} />}
    </>
  );
}

function heldOf({ files, catalogFiles }: Contents, whose: string): Omission[] {
  return [...files.map((path) => ({ path, reason: whose })), ...catalogFiles.map((path) => ({ path, reason: whose || "of your catalogs" }))];
}

function FileList({ name, title, rows }: { name: string; title: string; rows: Omission[] }): ReactNode {
  return (
    <div className="labelled">
      {title}
      <ul className="link-files plain-list framed" aria-label={title} tabIndex={0} data-link-files={name}>
        {rows.map(({ path, reason }, i) => (
          <li key={i}>
            <span className="mono">{path}</span> <span className="muted">{reason}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
