import { Play } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useStore } from "../base/store";
import { sentence } from "../base/words";
import { chosenInputs } from "../client/inputSets";
import { useQuery } from "../client/useQuery";
import type { RunChoices } from "../engine/protocol";
import { showPanel } from "../frame/panels";
import { app, useApp } from "../state/app";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { proxy, wireContent } from "./api";
import { connection } from "./connection";
import { useConsent } from "./Consent";
import { SecretFields } from "./Fields";
import { type Form, type Texts, filled, firstForm, rememberForm } from "./form";
import { NoProxy } from "./NoProxy";
import { PlanView, isBlocked } from "./PlanView";
import type { RunRequest } from "./protocol";
import { RunForm } from "./RunForm";
import { usePlan } from "./usePlan";
import { chosenDeployment, watch, watchDeployment } from "./watch";
import "./RunDialog.css";

export function RunDialog({ onClose }: { onClose(): void }): ReactNode {
  const { data: choices, error } = useQuery("runChoices", { inputs: { ...useApp(chosenInputs) } });
  if (choices?.workflows.length) return <Choosing choices={choices} onClose={onClose} />;
  if (!choices && !error) return null;
  return (
    <Dialog title="Run" onClose={onClose}>
      <Notice tone="note">{error ? sentence(error) : "This blueprint has no workflows. Importing the base types brings install, uninstall and the others."}</Notice>
    </Dialog>
  );
}

function Choosing({ choices, onClose }: { choices: RunChoices; onClose(): void }): ReactNode {
  const isConnected = useStore(connection, ({ token }) => token !== "");
  const content = useApp((state) => state.content);
  const [form, setForm] = useState(() => firstForm(choices, app.get(), chosenDeployment()));
  const manager = useStore(watch, (state) => state.manager);
  // What was typed for one place is never sent to another.
  const [secretsByManager, setSecretsByManager] = useState(new Map<string, Texts>());
  const secrets = secretsByManager.get(manager) ?? {};
  const inputs = useMemo(() => filled({ ...Object.fromEntries(choices.inputs.map(({ name, value }) => [name, value])), ...form.inputs }), [choices, form.inputs]);
  const { data: recipe, stale } = useQuery("runRecipe", { ...form, inputs, parameters: filled(form.parameters) });
  const files = useMemo(() => wireContent(content), [content]);
  const request = useMemo(
    (): RunRequest | null => (recipe && isConnected && !stale ? { deployment: form.deployment, workflow: recipe.workflow, parameters: recipe.parameters, inputs, ...files } : null),
    [recipe, stale, isConnected, form.deployment, inputs, files],
  );
  const { plan, error, isCurrent } = usePlan(manager, request);
  const { consent, questions } = useConsent(plan);
  const { busy, failure, attempt } = useAction();

  const missingSecrets = plan?.missing_secrets ?? [];
  const storedSecrets = plan?.stored_secrets ?? [];
  const unknownSecrets = plan?.destination?.secrets ?? [];
  const canRun = request && plan && consent && isCurrent && !busy && !isBlocked(plan) && missingSecrets.every((name) => Object.hasOwn(filled(secrets), name));
  const start = async (): Promise<void> => {
    if (!canRun) return;
    const typed = Object.entries(filled(secrets)).filter(([name]) => [...missingSecrets, ...storedSecrets, ...unknownSecrets].includes(name));
    await Promise.all(typed.map(([name, value]) => proxy.setSecret(manager, name, value)));
    // Chosen first, so that a reload at any moment from here on comes back to this deployment.
    watchDeployment(request.deployment);
    await proxy.start(manager, { ...request, consent });
    rememberForm(app.get().draftId, form);
    onClose();
    showPanel("run");
    watchDeployment(request.deployment);
  };
  const footer = (
    <>
      <Button onClick={onClose}>{isConnected ? "Cancel" : "Close"}</Button>
      {isConnected && (
        <Button variant={plan?.confirmations.length ? "danger" : "primary"} icon={Play} data-run-start disabled={!canRun} onClick={() => attempt(start)}>
          Run {form.isOperation ? "operation" : form.name}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Run" size="large" holdsInput={isConnected} footer={footer} onClose={onClose}>
      <div className="run-columns">
        <div className="run-form">
          <RunForm choices={choices} form={form} storedInputs={plan?.stored_inputs} isConnected={isConnected} onChange={(changes: Partial<Form>) => setForm({ ...form, ...changes })}>
            {isConnected && (
              <SecretFields manager={manager} missing={missingSecrets} stored={storedSecrets} unknown={unknownSecrets} values={secrets} onChange={(typed) => setSecretsByManager(new Map(secretsByManager).set(manager, typed))} />
            )}
          </RunForm>
        </div>
        {isConnected ? (
          <div className="run-plan" aria-busy={!isCurrent}>
            {error ? <Notice tone="error">{sentence(error)}</Notice> : plan && <PlanView plan={plan} />}
            {manager && !plan && !error && <p className="muted">Asking {manager}…</p>}
            {manager && busy && plan?.new && <Notice tone="note">Uploading, and waiting for {manager} to create the deployment…</Notice>}
            {failure && <Notice tone="error">{failure}</Notice>}
            {questions}
          </div>
        ) : (
          recipe && <NoProxy recipe={recipe} />
        )}
      </div>
    </Dialog>
  );
}
