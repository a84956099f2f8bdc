import type { ClipboardEvent, ReactNode } from "react";
import type { RunField } from "../engine/protocol";
import { verbatim } from "../ui/textInput";
import type { Texts } from "./form";

interface FieldsProps {
  title: string;
  kind: "input" | "parameter";
  fields: RunField[];
  values: Texts;
  /** What the deployment has from earlier runs, which applies where a field is empty. */
  stored?: Texts;
  onChange(values: Texts): void;
  children?: ReactNode;
}

/** Asks for inputs or parameters, the required ones first. */
export function Fields({ title, kind, fields, values, stored = {}, onChange, children }: FieldsProps): ReactNode {
  if (fields.length === 0) return null;
  return (
    <fieldset className="run-fields">
      <legend className="section-title">{title}</legend>
      {children}
      {[...fields.filter(({ required }) => required), ...fields.filter(({ required }) => !required)].map((field) => (
        <label key={field.name} className="run-field" title={field.description} data-run-field={`${kind}:${field.name}`}>
          <span className="truncate">{field.name}</span>
          <Control field={field} stored={Object.hasOwn(stored, field.name) ? stored[field.name] : undefined} value={Object.hasOwn(values, field.name) ? (values[field.name] ?? "") : field.value} onChange={(text) => onChange({ ...values, [field.name]: text })} />
        </label>
      ))}
    </fieldset>
  );
}

function Control({ field, stored, value, onChange }: { field: RunField; stored?: string; value: string; onChange(text: string): void }): ReactNode {
  const fallback = stored === undefined ? (field.required ? "required" : field.default) : `${stored || '""'} (stored)`;
  if (field.choices.length === 0) {
    return <input className="input mono" {...verbatim} autoComplete="off" placeholder={fallback} value={value} onPaste={keepingLines(onChange)} onChange={(event) => onChange(event.target.value)} />;
  }
  return (
    <select className="input mono" data-unset={value === "" || undefined} value={value} onChange={(event) => onChange(event.target.value)}>
      <option value="">{field.default && stored === undefined ? `${fallback} (default)` : fallback}</option>
      {field.choices.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

/** A field of one line would drop the line breaks of a pasted key or certificate. */
function keepingLines(onChange: (text: string) => void): (event: ClipboardEvent) => void {
  return (event) => {
    const text = event.clipboardData.getData("text");
    if (!text.trim().includes("\n")) return;
    event.preventDefault();
    onChange(text);
  };
}

interface SecretFieldsProps {
  /** Where the secrets go, or "" for this machine. */
  manager: string;
  missing: string[];
  /** These may be left empty, or corrected. */
  stored: string[];
  /** The manager does not say whether it has these. */
  unknown: string[];
  values: Texts;
  onChange(values: Texts): void;
}

export function SecretFields({ manager, missing, stored, unknown, values, onChange }: SecretFieldsProps): ReactNode {
  const names = [...missing, ...stored, ...unknown];
  if (names.length === 0) return null;
  return (
    <fieldset className="run-fields">
      <legend className="section-title">Secrets</legend>
      {names.map((name) => {
        const set = (text: string): void => onChange({ ...values, [name]: text });
        return (
          <label key={name} className="run-field" data-run-field={`secret:${name}`}>
            <span className="truncate">{name}</span>
            <input className="input mono" type="password" autoComplete="off" placeholder={missing.includes(name) ? "required" : stored.includes(name) ? "******** (stored)" : "unless it is stored"} value={Object.hasOwn(values, name) ? values[name] : ""} onPaste={keepingLines(set)} onChange={(event) => set(event.target.value)} />
          </label>
        );
      })}
      <p className="run-hint">What you type goes to {manager ? `the manager ${manager}` : "the proxy's store on this machine"}, for all deployments. The browser keeps none.</p>
    </fieldset>
  );
}
