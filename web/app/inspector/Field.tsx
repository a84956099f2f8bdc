import { Anchor, ChevronRight, Ellipsis, GitMerge, Plus, SquareFunction } from "lucide-react";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import type { AssistRow } from "../engine/protocol";
import { useApp } from "../state/app";
import { select } from "../state/selection";
import { useStore } from "../state/store";
import { IconButton } from "../ui/Button";
import { perform } from "./actions";
import { AddButton, startAdding } from "./Add";
import { FieldList } from "./FieldList";
import { describeOrigin } from "./origin";
import { allRows, samePath, selectionOfSubject, startsWith } from "./paths";
import { Problems } from "./Problems";
import { openFunctionMenu, openRowMenu } from "./rowMenu";
import { ScopeQuestion } from "./ScopeQuestion";
import { TextField } from "./TextField";
import { Value } from "./Value";
import { useForm, view } from "./view";
import { YamlEditor } from "./YamlEditor";

interface FieldProps {
  row: AssistRow;
  depth: number;
  /** The row above says already who shares the value. */
  withinShared?: boolean;
}

function hasProblemsBelow(row: AssistRow): boolean {
  return [...allRows(row.rows)].some((below) => below.problems?.length);
}

function opensAtFirst(row: AssistRow): boolean {
  if (row.control === "function" || row.folded) return hasProblemsBelow(row);
  if (row.control !== "group") return row.rows?.some((below) => below.missing || !["unset", "default"].includes(below.origin)) ?? false;
  return row.rows?.some((below) => !below.folded) ?? false;
}

/** Whether a row is open. It opens by itself for what is going on below it. */
export function useExpanded(row: AssistRow, atFirst: boolean): [boolean, () => void] {
  const [chosen, setChosen] = useState<boolean | null>(null);
  const isNeeded = useStore(view, ({ focusing, adding }) => samePath(adding, row.path) || (focusing !== null && leadsTo(row, focusing)));
  // A row that has opened stays so, also once the reason has gone.
  if ((isNeeded && !chosen) || (atFirst && chosen === null)) setChosen(true);
  return [chosen ?? false, () => setChosen(!chosen)];
}

function leadsTo(row: AssistRow, path: readonly string[]): boolean {
  return (row.control === "group" && samePath(path, row.path)) || (row.rows?.some((below) => startsWith(path, below.path)) ?? false);
}

/** One row of a form, with its problems and the rows below it. */
export function Field({ row, depth, withinShared }: FieldProps): ReactNode {
  const { form } = useForm();
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const [expanded, toggle] = useExpanded(row, opensAtFirst(row));
  const isFocusing = useStore(view, ({ focusing }) => samePath(focusing, row.path));
  const isYaml = useStore(view, ({ editingYaml }) => samePath(editingYaml, row.path));
  const isAdding = useStore(view, ({ adding }) => samePath(adding, row.path));
  const readOnly = useApp((state) => state.readOnly);
  const hasRows = row.rows !== undefined || isAdding;
  const isOpen = expanded && hasRows && !isYaml;
  const isShared = (row.sharing?.count ?? 0) > 1;

  useLayoutEffect(() => {
    if (isFocusing && element.current) focusWithin(element.current);
  }, [isFocusing]);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (readOnly || !((event.key === "Enter" && event.altKey) || event.key === "ContextMenu" || (event.key === "F10" && event.shiftKey))) return;
    event.preventDefault();
    openRowMenu(form, row, event.currentTarget.lastElementChild ?? event.currentTarget);
  };
  const describe = (): void => view.set({ described: row.path });
  const labelling = {
    id,
    "aria-describedby": `${id}-about ${id}-problems`,
    "aria-invalid": row.problems?.some((problem) => problem.severity === "error") || undefined,
    "data-control": row.control,
  };

  return (
    <div ref={element} className="field" style={{ "--depth": depth } as CSSProperties}>
      <div
        className="field-row"
        role="presentation"
        data-field={row.path.join("/")}
        data-origin={row.origin}
        data-missing={row.missing}
        onKeyDown={onKeyDown}
        // A help line that grew under a pressed button would take its click.
        onFocus={(event) => !event.currentTarget.matches(":active") && describe()}
        onClick={describe}
      >
        <Label row={row} controlId={id} expanded={hasRows && row.control !== "function" ? isOpen : undefined} onToggle={toggle} />
        <div className="field-value">
          <Value row={row} labelling={labelling} expanded={isOpen} onToggle={toggle} />
          {row.control === "group" && !hasRows && <AddButton row={row} id={id} />}
          <Origin row={row} brief={withinShared} />
        </div>
        {!readOnly && <Tools row={row} />}
      </div>
      <span id={`${id}-about`} hidden>
        {row.doc} {describeOrigin(row)}
      </span>
      <ScopeQuestion row={row} />
      <Problems id={`${id}-problems`} problems={isOpen ? row.problems : [row, ...allRows(row.rows)].flatMap((each) => each.problems ?? [])} />
      {isYaml && <YamlEditor row={row} />}
      {isOpen && <FieldList row={row} depth={depth + 1} withinShared={isShared} />}
    </div>
  );
}

/** Focuses a row's own control; in a group, the first below it that lacks a value. */
function focusWithin(field: HTMLElement): void {
  const own = field.querySelector<HTMLElement>(":scope > .field-row [data-control]");
  const target = own ?? field.querySelector<HTMLElement>("[data-missing] [data-control]") ?? field.querySelector<HTMLElement>("[data-control], button");
  target?.focus({ preventScroll: true });
  target?.closest(".field")?.scrollIntoView({ block: "nearest" });
  view.set({ focusing: null });
}

interface LabelProps {
  row: AssistRow;
  controlId: string;
  /** Undefined if there is nothing to open. */
  expanded?: boolean;
  onToggle(): void;
}

function Label({ row, controlId, expanded, onToggle }: LabelProps): ReactNode {
  const { form } = useForm();
  const isRenaming = useStore(view, ({ renaming }) => samePath(renaming, row.path));
  const { opens } = row;
  const title = [row.label, row.doc].filter(Boolean).join("\n");
  const text = (
    <>
      <span className="truncate">{row.label}</span>
      {row.missing && <span className="field-missing" role="img" aria-label="needs a value" />}
    </>
  );
  if (isRenaming) {
    const stop = (): void => view.set({ renaming: null });
    return (
      <div className="field-label">
        <TextField label={`Name of ${row.label}`} value={row.label} takesFocus onCommit={(name) => perform(form, row, "rename", name).finally(stop)} onLeave={stop} />
      </div>
    );
  }
  if (opens && row.control !== "summary") {
    return (
      <div className="field-label">
        {expanded !== undefined && <Twisty label={row.label} expanded={expanded} onToggle={onToggle} />}
        <button type="button" className="field-name field-link" title={title} aria-label={`Open ${row.label}`} onClick={() => select(selectionOfSubject(opens), "inspector")}>
          {text}
        </button>
      </div>
    );
  }
  if (expanded !== undefined) {
    return (
      <button type="button" className="field-label" title={title} aria-expanded={expanded} aria-describedby={`${controlId}-about`} data-toggle={row.control} onClick={onToggle}>
        <ChevronRight className="twisty" size={14} aria-hidden />
        {text}
      </button>
    );
  }
  return (
    <label className="field-label" title={title} htmlFor={controlId}>
      {text}
    </label>
  );
}

function Twisty({ label, expanded, onToggle }: { label: string; expanded: boolean; onToggle(): void }): ReactNode {
  return (
    <button type="button" className="field-twisty" aria-label={`Parts of ${label}`} aria-expanded={expanded} onClick={onToggle}>
      <ChevronRight className="twisty" size={14} aria-hidden />
    </button>
  );
}

function Origin({ row, brief }: { row: AssistRow; brief?: boolean }): ReactNode {
  const { origin, sharing } = row;
  const title = describeOrigin(row);
  if (origin === "default" && row.control !== "group") return <span className="field-origin">default</span>;
  if (origin !== "anchor" && origin !== "merge") return null;
  const Icon = origin === "merge" ? GitMerge : Anchor;
  return (
    <span className="field-origin" title={title} data-shared={!brief}>
      <Icon size={12} aria-hidden />
      {!brief && sharing && sharing.count > 1 && `shared by ${sharing.count}`}
    </span>
  );
}

/** The keyboard reaches the menus by Alt+Enter, so that Tab goes from field to field. */
function Tools({ row }: { row: AssistRow }): ReactNode {
  const { form } = useForm();
  const tool = { size: "small", tabIndex: -1 } as const;
  return (
    <div className="field-tools">
      {row.control !== "function" && row.add && row.rows ? (
        <IconButton size="small" icon={Plus} label={`Add ${row.add.noun} to ${row.label}`} data-add={row.add.noun} onClick={() => startAdding(form, row)} />
      ) : (
        row.actions.includes("call") && <IconButton {...tool} icon={SquareFunction} label={`Function for ${row.label}`} onClick={(event) => openFunctionMenu(form, row, event.currentTarget)} />
      )}
      {row.actions.length > 0 && (
        <IconButton {...tool} icon={Ellipsis} label={`Actions for ${row.label}`} keys="Alt+Enter" aria-haspopup="menu" onClick={(event) => openRowMenu(form, row, event.currentTarget)} />
      )}
    </div>
  );
}
