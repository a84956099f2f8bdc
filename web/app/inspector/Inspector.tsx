import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useState } from "react";
import { useStore } from "../base/store";
import { sentence } from "../base/words";
import { shownInputs } from "../client/inputSets";
import { useQuery } from "../client/useQuery";
import { isPaneFocused } from "../commands/focus";
import type { AssistForm } from "../engine/protocol";
import { app, useApp } from "../state/app";
import { designIdOf } from "../state/designs";
import { attention } from "../state/selection";
import type { Unapplied } from "../state/unapplied";
import { Empty } from "../ui/Empty";
import { Header } from "./Header";
import { describeOrigin } from "./origin";
import { allRows, rowNearest, samePath, subjectKey, subjectOf } from "./paths";
import { Problems } from "./Problems";
import { Recipes } from "./Recipes";
import { Refused } from "./Refused";
import { Section, Uses } from "./Section";
import { FormContext, atRest, useForm, view } from "./view";
import "./Inspector.css";
import "./Field.css";

/** The form of the selection, or with nothing selected that of the blueprint. */
export function Inspector(): ReactNode {
  const selection = useApp((state) => state.selection);
  const inputs = useApp(shownInputs);
  const designId = useApp(designIdOf);
  const { data: form, error, stale } = useQuery("form", { subject: subjectOf(selection), inputs });
  const shown = useMemo(() => form && { form, stale }, [form, stale]);
  const identity = useIdentity(form);
  if (!shown) return error && <Empty title="There is no form to show">{sentence(error)}</Empty>;
  return (
    <FormContext value={shown}>
      <Form key={`${designId} ${identity}`} />
    </FormContext>
  );
}

/** A number that changes when the form gets another subject, but not when its subject is renamed. */
function useIdentity(form: AssistForm | undefined): number {
  const subject = form ? subjectKey(form.subject) : "";
  const [known, setKnown] = useState({ subject, identity: 0 });
  if (subject !== known.subject) setKnown({ subject, identity: known.identity + (view.get().renamed?.subject === subject ? 0 : 1) });
  useEffect(() => {
    if (view.get().renamed?.subject !== subject) view.set({ renamed: null });
  }, [subject]);
  return known.identity;
}

function Form(): ReactNode {
  const { form } = useForm();
  useEffect(() => leaveForm, []);
  useFocusRequests();
  useEffect(() => {
    // The control that had the focus may have gone with the last form.
    if (document.activeElement === document.body && isPaneFocused("inspector")) document.querySelector<HTMLElement>("[data-panel=inspector]")?.focus();
  }, [form]);
  return (
    <div className="inspector" role="presentation" data-inspector={form.subject.kind} onKeyDown={stepBetweenRows}>
      <Header />
      <div className="scroll form-body">
        <Refused />
        {form.description && <p className="form-description">{form.description}</p>}
        {form.notice && <p className="form-description form-notice">{form.notice}</p>}
        <Recipes />
        <Problems problems={form.problems} />
        {form.sections.map((section) => (
          <Section key={section.label} row={section} />
        ))}
        {form.uses.length > 0 && <Uses uses={form.uses} opensAtFirst={form.subject.kind !== "node"} />}
      </div>
      <HelpLine />
    </div>
  );
}

function leaveForm(): void {
  view.set(atRest);
  // The fields submit their text as they go, and no row is left to ask whom a shared value is changed for.
  queueMicrotask(() => view.get().question?.answer("node"));
}

let followed: unknown;

/** The fields that show only on request, by what they are for. */
const editors: Partial<Record<Unapplied["kind"], keyof typeof atRest>> = { yaml: "editingYaml", add: "adding", rename: "renaming" };

/** Gives the focus to the row that an action, a problem or a use leads to, once the form has it. */
function useFocusRequests(): void {
  const { form, stale } = useForm();
  const selection = useApp((state) => state.selection);
  const wanted = useStore(view, (state) => state.wanted);
  useEffect(() => {
    if (stale) return;
    const request = wanted ?? (selection === followed ? null : requestOfSelection(form));
    followed = selection;
    if (!request) return;
    const row = "path" in request ? rowNearest(form.sections, request.path) : [...allRows(form.sections)].find(({ problems }) => problems?.some(({ index }) => index === request.problem));
    const reopens = wanted && "path" in wanted && row && samePath(wanted.path, row.path) ? wanted.reopens : undefined;
    if (wanted && "path" in wanted && wanted.reopens === "name") document.querySelector<HTMLElement>("[data-name]")?.focus();
    const editor = reopens && editors[reopens];
    view.set({ wanted: null, focusing: row?.path ?? null, ...(editor && { [editor]: row?.path }) });
  }, [form, stale, selection, wanted]);
}

function requestOfSelection(form: AssistForm): { path: string[] } | { problem: number } | null {
  const { selection, selectionOrigin, analysis } = app.get();
  const problem = selectionOrigin === "problems" && analysis?.problems.find(({ span }) => span === attention.get().spans[0]);
  if (problem) return { problem: problem.index };
  const path = "path" in selection && selectionOrigin !== "text" && selection.path;
  return path ? { path: [...form.path, ...path] } : null;
}

/** The arrow keys go from row to row, unless the control has a use for them. */
function stepBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const { target } = event;
  if (!step || event.defaultPrevented || !(target instanceof HTMLElement) || target.matches("select, textarea") || target.closest(".popover")) return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-name], h3 button, [data-control]:enabled, [data-toggle=group], .field-footer button")];
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  stops.filter((stop) => target.compareDocumentPosition(stop) & side).at(step > 0 ? 0 : -1)?.focus();
  event.preventDefault();
}

/** Describes the row that was last in use. Screen readers get the same from the row itself. */
function HelpLine(): ReactNode {
  const { form } = useForm();
  const described = useStore(view, (state) => state.described);
  const row = [...allRows(form.sections)].find(({ path }) => samePath(described, path));
  useEffect(() => {
    // The help line shortens the list of rows, which may hide the focused one.
    if (described) document.querySelector(".form-body .field-row:focus-within")?.scrollIntoView({ block: "nearest" });
  }, [described]);
  if (!row) return null;
  return (
    <footer className="form-help" aria-hidden>
      <p className="truncate">
        <strong>{row.label}</strong> {row.typeName && <span className="mono">{row.typeName}</span>} <span>{describeOrigin(row)}</span>
      </p>
      <p className="form-help-doc" title={row.doc}>
        {row.doc}
      </p>
    </footer>
  );
}
