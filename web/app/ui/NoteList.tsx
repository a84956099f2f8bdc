import type { ReactNode } from "react";
import { count, sentence } from "../base/words";
import { SeverityIcon, type Tone } from "./SeverityIcon";
import "./NoteList.css";

const mostNotes = 200;

export interface Note {
  severity: Tone;
  message: string;
  hint?: string;
  file?: string;
  line?: number;
  subject?: string;
}

/** Messages about files that cannot be gone to, each under its place. */
export function NoteList({ notes }: { notes: Note[] }): ReactNode {
  return (
    <ul className="note-list plain-list" tabIndex={0}>
      {notes.slice(0, mostNotes).map(({ severity, message, hint, file, line, subject }, i) => (
        <li key={i} data-note={severity}>
          <SeverityIcon severity={severity} />
          <div>
            {file && <p className="mono">{line ? `${file}:${line}` : file}</p>}
            {subject && <p className="mono">{subject}</p>}
            <p>
              {sentence(message)} {hint && <span className="muted">{sentence(hint)}</span>}
            </p>
          </div>
        </li>
      ))}
      {notes.length > mostNotes && <li className="muted">And {count(notes.length - mostNotes, "other")}.</li>}
    </ul>
  );
}
