import { Fragment, type ReactNode, useState } from "react";
import { count } from "../base/words";
import { leaveDesign } from "../client/designs";
import type { PreviewExport, PreviewLoss, PreviewPlace } from "../engine/protocol";
import { select } from "../state/app";
import { SeverityIcon, type Tone } from "../ui/SeverityIcon";

const mostNotes = 2000;
const shownAtFirst = 6;

const sections: { weight: string; title: string; tone: Tone }[] = [
  { weight: "blocks", title: "What cannot be deployed", tone: "warning" },
  { weight: "step", title: "Steps to take before you deploy", tone: "warning" },
  { weight: "differs", title: "Changed or not carried over", tone: "warning" },
  { weight: "harmless", title: "Only written differently", tone: "note" },
];

type Line = Pick<PreviewLoss, "message" | "places">;

interface Going {
  /** Called before a note's node is selected. */
  onGo?(): void;
}

/** What stops an export, and then what it loses, the heaviest first. */
export function Report({ preview: { faults, losses }, onGo }: { preview: PreviewExport } & Going): ReactNode {
  if (faults.length + losses.length === 0) return null;
  const errors = faults.map(({ node, property, message }) => ({ message, places: [{ nodes: node ? [node] : [], properties: property ? [property] : [] }] }));
  return (
    <div className="preview-notes" role="group" aria-label="Export report" tabIndex={0}>
      <Section title={`${count(faults.length, "error")} to fix before exporting`} tone="error" lines={errors} onGo={onGo} />
      {sections.map(({ weight, title, tone }) => (
        <Section key={weight} title={title} tone={tone} lines={losses.filter((loss) => loss.weight === weight)} onGo={onGo} />
      ))}
    </div>
  );
}

function Section({ title, tone, lines, onGo }: { title: string; tone: Tone; lines: Line[] } & Going): ReactNode {
  if (lines.length === 0) return null;
  return (
    <>
      <p className="section-title">{title}</p>
      {lines.slice(0, mostNotes).map(({ places, message }, i) => (
        <div key={i} className="preview-note" data-export-note={tone}>
          <SeverityIcon severity={tone} />
          <p>
            <Several separator="; ">
              {places.map((place, n) => (
                <Place key={n} place={place} onGo={onGo} />
              ))}
            </Several>{" "}
            <span className="muted">{message}</span>
          </p>
        </div>
      ))}
      {lines.length > mostNotes && <p className="preview-note muted">These are the first {mostNotes.toLocaleString("en")}. The command toscanvas export lists them all.</p>}
    </>
  );
}

function Place({ place: { nodes, properties }, onGo }: { place: PreviewPlace } & Going): ReactNode {
  const go = (node: string): void => {
    onGo?.();
    void leaveDesign(0).then(() => select({ kind: "nodes", names: [node] }));
  };
  return (
    <>
      <Several separator=", ">
        {nodes.map((node) => (
          <button key={node} type="button" onClick={() => go(node)}>
            {node}
          </button>
        ))}
      </Several>
      {properties.length > 0 && (
        <span className="mono">
          {" "}
          <Several separator=", ">{properties}</Several>
        </span>
      )}
    </>
  );
}

/** A list within a sentence. The end of a long one shows on request. */
function Several({ separator, children }: { separator: string; children: ReactNode[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {(isOpen ? children : children.slice(0, shownAtFirst)).map((child, i) => (
        <Fragment key={i}>
          {i > 0 && separator}
          {child}
        </Fragment>
      ))}
      {children.length > shownAtFirst && (
        <button type="button" className="preview-more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "show fewer" : `and ${children.length - shownAtFirst} more`}
        </button>
      )}
    </>
  );
}
