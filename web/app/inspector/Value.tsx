import { ArrowRight, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../client/call";
import type { AssistOption, AssistRow } from "../engine/protocol";
import { select, useApp } from "../state/app";
import { rowsFor, verbatim } from "../ui/textInput";
import { type Result, perform } from "./actions";
import { selectionOfSubject } from "./paths";
import { TextField } from "./TextField";
import { purposeOf, useDraft } from "./useDraft";
import { useForm, view } from "./view";

/** What every control of a row carries. */
interface Labelling {
  id: string;
  "aria-describedby": string;
  "aria-invalid"?: boolean;
  "data-control": string;
}

interface ValueProps {
  row: AssistRow;
  labelling: Labelling;
  expanded: boolean;
  onToggle(): void;
}

interface EditorProps {
  row: AssistRow;
  labelling: Labelling;
  onCommit(text: string): Promise<Result>;
}

/** The control that shows and changes a row's value. */
export function Value({ row, labelling, expanded, onToggle }: ValueProps): ReactNode {
  const { form } = useForm();
  const editor = { row, labelling, onCommit: (text: string) => perform(form, row, "type", text) };
  switch (row.control) {
    case "text":
      return <Line {...editor} />;
    case "lines":
      return <Lines {...editor} />;
    case "boolean":
      return <Switch {...editor} />;
    case "choice":
      return <Choice {...editor} />;
    case "function":
      return (
        <button type="button" className="call" aria-expanded={expanded} title={row.resolved ?? row.text} {...labelling} onClick={onToggle}>
          <span className="visually-hidden">{row.label}: </span>
          <span className="call-chip mono" data-default={row.origin === "default"}>
            <span className="call-name">{row.function}</span>
            <span className="truncate">{row.text}</span>
          </span>
          {row.resolved && (
            <span className="call-result mono">
              <ArrowRight size={12} aria-hidden />
              <span className="truncate">{row.resolved}</span>
            </span>
          )}
        </button>
      );
    case "summary":
      return (
        <button
          type="button"
          className="field-summary field-link truncate"
          aria-label={`${row.label}: ${row.text}`}
          {...labelling}
          onClick={() => (row.opens ? select(selectionOfSubject(row.opens), "inspector") : view.set({ editingYaml: row.path }))}
        >
          {row.text || (row.opens ? "Open" : "Edit as YAML")}
        </button>
      );
    default:
      return !expanded && <span className="field-summary mono truncate">{row.mixed ? "Mixed" : row.text}</span>;
  }
}

function placeholderOf(row: AssistRow): string {
  if (row.mixed) return "Mixed";
  if (row.locked && !row.default) return "Not stored";
  if (row.origin !== "unset" && row.default === undefined) return "Empty";
  if (row.example && !row.default) return `${row.missing ? "Required, such" : "Such"} as ${row.example}`;
  if (row.proposal) return `Required, such as ${row.proposal}`;
  return row.default ?? (row.missing ? "Required" : (row.typeName?.split(".").at(-1) ?? "Not set"));
}

function withUnits(units: string[], text: string): AssistOption[] {
  const [, number, typed = ""] = /^\s*([-+]?[\d.]+)\s*(\S*)$/.exec(text) ?? [];
  const fitting = number ? units.filter((unit) => unit.toLowerCase().startsWith(typed.toLowerCase())) : [];
  return fitting.map((unit) => ({ text: `${number} ${unit}` })).filter((option) => option.text !== text);
}

function Line({ row, labelling, onCommit }: EditorProps): ReactNode {
  const { units, proposal } = row;
  const suggest = async (): Promise<AssistOption[]> => {
    const { options } = await call("detail", { path: row.path });
    return proposal && !options.some((option) => option.text === proposal) ? [{ text: proposal }, ...options] : options;
  };
  return (
    <TextField
      {...labelling}
      label={row.label}
      value={row.text}
      purpose={purposeOf(row, "type")}
      placeholder={placeholderOf(row)}
      data-placeholder={row.default === undefined || (row.example && !row.default) ? "hint" : "default"}
      aria-required={row.required}
      readOnly={row.locked !== undefined}
      suggest={suggest}
      complete={units && ((text) => withUnits(units, text))}
      onCommit={onCommit}
    />
  );
}

function useLocked(row: AssistRow): boolean {
  return useApp((state) => state.readOnly) || row.locked !== undefined;
}

function Lines({ row, labelling, onCommit }: EditorProps): ReactNode {
  const draft = useDraft(row.text, onCommit, purposeOf(row, "type"));
  return (
    <textarea
      className="field-input field-lines"
      rows={rowsFor(draft.text)}
      aria-label={row.label}
      {...labelling}
      {...verbatim}
      readOnly={useLocked(row)}
      placeholder={placeholderOf(row)}
      value={draft.text}
      onChange={(event) => draft.type(event.target.value)}
      onBlur={() => draft.commit()}
      onKeyDown={(event) => {
        if ((event.key === "Escape" && draft.discard()) || (event.key === "Enter" && (event.ctrlKey || event.metaKey) && draft.commit())) event.preventDefault();
      }}
    />
  );
}

function Switch({ row, labelling, onCommit }: EditorProps): ReactNode {
  const draft = useDraft(row.text, onCommit);
  const shown = draft.text || row.default;
  return (
    <span className="field-switch">
      <input
        type="checkbox"
        role="switch"
        aria-label={row.label}
        aria-checked={shown === "true"}
        {...labelling}
        disabled={useLocked(row)}
        checked={shown === "true"}
        onChange={(event) => draft.commit(String(event.target.checked))}
      />
      <span className="mono" data-default={!draft.text} aria-hidden>
        {shown ?? (row.mixed ? "Mixed" : "")}
      </span>
    </span>
  );
}

function Choice({ row, labelling, onCommit }: EditorProps): ReactNode {
  const draft = useDraft(row.text, onCommit);
  // A value that is not allowed is still shown.
  const choices = new Set([...(row.choices ?? []), ...(draft.text ? [draft.text] : [])]);
  return (
    <>
      <select
        className="field-input"
        aria-label={row.label}
        aria-required={row.required}
        {...labelling}
        data-default={!draft.text}
        disabled={useLocked(row)}
        value={draft.text}
        onChange={(event) => draft.commit(event.target.value)}
      >
        <option value="">{row.default === undefined ? (row.mixed ? "Mixed" : row.missing ? "Required" : "Not set") : `${row.default} (default)`}</option>
        {[...choices].map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
      <ChevronDown className="field-chevron" size={14} aria-hidden />
    </>
  );
}
