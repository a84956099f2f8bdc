import type { ReactNode } from "react";
import { useStore } from "../base/store";
import type { RunChoices, Runnable } from "../engine/protocol";
import { app, useApp } from "../state/app";
import { verbatim } from "../ui/textInput";
import { Fields } from "./Fields";
import type { Form, Texts } from "./form";
import { VenueChoice } from "./Venue";
import { watch } from "./watch";

interface RunFormProps {
  choices: RunChoices;
  form: Form;
  storedInputs?: Texts;
  isConnected: boolean;
  onChange(changes: Partial<Form>): void;
  /** Further fields that a run cannot do without. */
  children: ReactNode;
}

export function RunForm({ choices, form, storedInputs, isConnected, onChange, children }: RunFormProps): ReactNode {
  const deployments = useStore(watch, (state) => state.deployments);
  const chosen = (form.isOperation ? choices.operations : choices.workflows).find(({ name }) => name === form.name);
  const choose = (key: string): void => onChange({ isOperation: key.startsWith("operation:"), name: key.slice(key.indexOf(":") + 1), node: "", parameters: {} });
  return (
    <>
      <label className="labelled">
        What to run
        <select className="input" data-run-choice data-autofocus value={`${form.isOperation ? "operation" : "workflow"}:${form.name}`} onChange={(event) => choose(event.target.value)}>
          <Options label="Workflows" kind="workflow" choices={choices.workflows} />
          <Options label="Single operations" kind="operation" choices={choices.operations} />
        </select>
        {chosen?.description && <span className="run-hint">{chosen.description}</span>}
      </label>
      {form.isOperation && (
        <label className="labelled">
          On
          <select className="input" data-run-node value={form.node} onChange={(event) => onChange({ node: event.target.value })}>
            <option value="">Every node that has it</option>
            {chosen?.nodes.map((node) => <option key={node}>{node}</option>)}
          </select>
        </label>
      )}
      {isConnected && <VenueChoice label="Where" />}
      <label className="labelled">
        Deployment
        <input className="input" data-run-deployment list="run-deployments" {...verbatim} value={form.deployment} onChange={(event) => onChange({ deployment: event.target.value })} />
        <datalist id="run-deployments">{isConnected && deployments.map(({ id }) => <option key={id}>{id}</option>)}</datalist>
      </label>
      {children}
      <Fields title="Inputs" kind="input" fields={choices.inputs} values={form.inputs} stored={storedInputs} onChange={(inputs) => onChange({ inputs })}>
        <InputSetChoice onChoose={() => onChange({ inputs: {} })} />
      </Fields>
      <Fields key={form.name} title="Parameters" kind="parameter" fields={chosen?.parameters ?? []} values={form.parameters} onChange={(parameters) => onChange({ parameters })} />
    </>
  );
}

function Options({ label, kind, choices }: { label: string; kind: string; choices: Runnable[] }): ReactNode {
  if (choices.length === 0) return null;
  return (
    <optgroup label={label}>
      {choices.map(({ name, title }) => (
        <option key={name} value={`${kind}:${name}`}>
          {title}
        </option>
      ))}
    </optgroup>
  );
}

function InputSetChoice({ onChoose }: { onChoose(): void }): ReactNode {
  const names = Object.keys(useApp((state) => state.inputSets));
  const active = useApp((state) => state.activeInputSet);
  const choose = (activeInputSet: string): void => {
    app.set({ activeInputSet });
    onChoose();
  };
  if (names.length === 0) return null;
  return (
    <select className="input" aria-label="Set of input values" value={active} onChange={(event) => choose(event.target.value)}>
      <option value="">No value set</option>
      {names.map((name) => (
        <option key={name} value={name}>
          Value set {name}
        </option>
      ))}
    </select>
  );
}
