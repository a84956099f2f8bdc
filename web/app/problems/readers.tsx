// The tool that a TOSCA blueprint is checked for.
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "../base/words";
import type { Fix } from "../client/fixes";
import type { PaletteEntry } from "../commands/registry";
import type { Problem, Reader } from "../engine/protocol";
import { type AppState, app, useApp } from "../state/app";
import { commit } from "../state/history";
import { Button } from "../ui/Button";
import { MenuButton } from "../ui/Menu";
import { Notice } from "../ui/Notice";
import "./readers.css";

const noReaders: Reader[] = [];

/** The standard comes first. A Cloudify blueprint has none. */
const readersOf = ({ analysis }: AppState): Reader[] => analysis?.readers ?? noReaders;

/** Makes the choice as a step that can be undone. */
function checkFor({ name }: Reader): void {
  const { reader: _, ...content } = app.get().content;
  if (name !== app.get().analysis?.reader) commit(name === readersOf(app.get())[0]?.name ? content : { ...content, reader: name });
}

export function ReaderMenu(): ReactNode {
  const readers = useApp(readersOf);
  const chosen = useApp(({ analysis }) => analysis?.reader);
  const title = readers.find(({ name }) => name === chosen)?.title;
  if (title === undefined) return null;
  const items = readers.map((reader) => ({ label: reader.title, checked: reader.name === chosen, run: () => checkFor(reader) }));
  return (
    <MenuButton variant="ghost" className="reader-menu" data-checked-for={chosen} label={`Checked for: ${title}`} items={items}>
      <span className="reader-menu-words">Checked for:</span>
      <span>{title}</span>
      <ChevronDown size={14} aria-hidden />
    </MenuButton>
  );
}

/** Offers the readers that tolerate some of the errors, the most tolerant first. */
export function ToleranceNotice(): ReactNode {
  const errors = useApp(({ analysis }) => analysis?.errors ?? 0);
  const tolerant = useApp(readersOf).filter(({ tolerates }) => tolerates > 0).sort((a, b) => b.tolerates - a.tolerates);
  const [best] = tolerant;
  if (!best) return null;
  const share = ({ tolerates }: Reader): string => (errors === 1 ? "this error" : tolerates === errors ? `all ${errors} errors` : `${tolerates} of these ${count(errors, "error")}`);
  const equals = tolerant.filter(({ tolerates }) => tolerates === best.tolerates).map(({ title }) => title);
  const buttons = tolerant.map((reader) => (
    <Button key={reader.name} size="small" data-check-for={reader.name} title={`It accepts ${share(reader)}`} onClick={() => checkFor(reader)}>
      Check for {reader.title}
    </Button>
  ));
  return (
    <div className="reader-notice">
      <Notice tone="note" action={buttons}>
        The blueprint is checked against the standard. {new Intl.ListFormat("en").format(equals)} {equals.length > 1 ? "each accept" : "accepts"} {share(best)}.
      </Notice>
    </div>
  );
}

export function readerFixes({ toleratedBy = [] }: Problem): Fix[] {
  return readersOf(app.get())
    .filter(({ name }) => toleratedBy.includes(name))
    .map((reader) => ({ title: `Check for ${reader.title}`, run: () => checkFor(reader) }));
}

export function readerEntries(): PaletteEntry[] {
  return readersOf(app.get()).map((reader) => ({ id: `reader ${reader.name}`, title: `Check for: ${reader.title}`, group: "Draft", run: () => checkFor(reader) }));
}
