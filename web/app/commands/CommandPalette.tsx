import { Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import { matchesWords } from "../base/words";
import { Modal } from "../ui/Dialog";
import { Keys } from "../ui/Keys";
import { verbatim } from "../ui/textInput";
import { type PaletteEntry, allCommands, isAvailable, runCommand, sourcedEntries } from "./registry";
import "./CommandPalette.css";

const mostRows = 80;

export function CommandPalette({ onClose }: { onClose(): void }): ReactNode {
  const [commands] = useState(availableCommands);
  const [things, setThings] = useState<PaletteEntry[]>([]);
  const [query, setQuery] = useState("");
  const [active, setActive] = useState(0);
  useEffect(() => void sourcedEntries().then(setThings), []);

  const rows = ranked(query ? [...things, ...commands] : [...commands, ...things], query).slice(0, mostRows);
  const choose = (entry: PaletteEntry | undefined): void => {
    if (!entry) return;
    onClose();
    entry.run();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && rows.length > 0) setActive((active + step + rows.length) % rows.length);
    else if (event.key === "Enter") choose(rows[active]);
    else return;
    event.preventDefault();
  };

  return (
    <Modal className="command-palette" label="Search and commands" onClose={onClose}>
      <div className="command-search">
        <Search size={16} aria-hidden />
        <input
          role="combobox"
          aria-label="Search nodes, files and commands"
          aria-expanded
          aria-controls="command-rows"
          aria-activedescendant={rows.length > 0 ? `command-row-${active}` : undefined}
          placeholder="Search nodes, files and commands"
          {...verbatim}
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setActive(0);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      <div id="command-rows" className="command-rows" role="listbox" aria-label="Results" tabIndex={-1} hidden={rows.length === 0}>
        {rows.map((entry, i) => (
          <div
            key={`${entry.group} ${entry.id}`}
            id={`command-row-${i}`}
            className="command-row"
            role="option"
            aria-selected={i === active}
            ref={i === active ? (row) => void row?.scrollIntoView({ block: "nearest" }) : undefined}
            onPointerMove={() => setActive(i)}
            onClick={() => choose(entry)}
          >
            <span className="command-group truncate">{entry.group}</span>
            <span className="command-title truncate">{entry.title}</span>
            <span className="command-detail truncate">{entry.detail}</span>
            {entry.keys?.[0] && <Keys keys={entry.keys[0]} />}
          </div>
        ))}
      </div>
      {rows.length === 0 && <p className="command-none">Nothing matches “{query}”.</p>}
    </Modal>
  );
}

function availableCommands(): PaletteEntry[] {
  return allCommands()
    .filter(isAvailable)
    .map((command) => ({ ...command, run: () => runCommand(command.id) }))
    .sort((a, b) => a.group.localeCompare(b.group));
}

/** Keeps the entries that hold every word: an exact title first, then titles that start with the query, then those that hold it. */
function ranked(entries: PaletteEntry[], query: string): PaletteEntry[] {
  const wanted = query.trim().toLowerCase();
  if (!wanted) return entries;
  const rank = ({ title }: PaletteEntry): number => {
    const text = title.toLowerCase();
    return [text === wanted, text.startsWith(wanted), matchesWords(text, query), true].indexOf(true);
  };
  return entries.filter((entry) => matchesWords(`${entry.title} ${entry.detail ?? ""} ${entry.group}`, query)).sort((a, b) => rank(a) - rank(b));
}
