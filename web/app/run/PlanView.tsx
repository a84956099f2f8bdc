import type { ReactNode } from "react";
import { count, sentence } from "../base/words";
import { Notice } from "../ui/Notice";
import type { EnginePlan, EnginePlannedStep, PluginEffectKind } from "./protocol";
import { UploadView } from "./UploadView";

const verbs: Record<PluginEffectKind, string> = {
  command: "$",
  download: "downloads",
  host: "connects to",
  path: "path",
  secret: "reads secret",
  "new-secret": "writes secret",
  blueprint: "deployment",
};

const list = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

/** Whether something other than a secret keeps the plan from running. */
export function isBlocked(plan: EnginePlan): boolean {
  return plan.problems.length + plan.missing_inputs.length + plan.missing_parameters.length > 0;
}

export function PlanView({ plan }: { plan: EnginePlan }): ReactNode {
  const missing = [...plan.missing_inputs, ...plan.missing_parameters];
  const nodes = [...new Set(plan.order.map(({ node }) => node ?? ""))];
  return (
    <div className="run-plan-body scroll" data-run-plan tabIndex={0} role="region" aria-label="Plan">
      <h3>
        {plan.workflow} on {plan.new && "the new deployment "}
        {plan.deployment}
      </h3>
      {missing.length > 0 && <Notice tone="note">Give a value for {list(missing)}.</Notice>}
      {plan.problems.map((problem) => (
        <Notice key={problem} tone="error">
          {sentence(problem)}
        </Notice>
      ))}
      {plan.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {sentence(warning)}
        </Notice>
      ))}
      {plan.destination && <UploadView destination={plan.destination} blueprint={plan.blueprint} />}
      {plan.steps.length === 0 && !plan.destination && !isBlocked(plan) && <p className="muted">No operation runs{nodes.length > 0 && `; only the states of ${count(nodes.length, "node")} change`}.</p>}
      <Steps steps={plan.steps} />
      {plan.others.length > 0 && (
        <>
          <h3>What this blueprint's other workflows can run</h3>
          <Steps steps={plan.others} />
        </>
      )}
    </div>
  );
}

function Steps({ steps }: { steps: EnginePlannedStep[] }): ReactNode {
  const groups: EnginePlannedStep[][] = [];
  for (const step of steps) {
    const last = groups.at(-1);
    if (last && last[0]?.node === step.node && last[0]?.instance === step.instance) last.push(step);
    else groups.push([step]);
  }
  return groups.map((group, i) => (
    <section key={i} className="run-steps framed">
      {group[0]?.node && (
        <h4 className="truncate" data-run-step={group[0].node}>
          {group[0].node}
        </h4>
      )}
      <dl>
        {group.map((step, j) => (
          <Step key={j} step={step} />
        ))}
      </dl>
    </section>
  ));
}

function Step({ step: { title, operation, implementation, effects } }: { step: EnginePlannedStep }): ReactNode {
  return (
    <div>
      <dt title={operation}>{title}</dt>
      <dd className="mono">
        {effects.length === 0 && <span className="muted">{implementation}</span>}
        {effects.map(({ kind, text }, i) => (
          <p key={i} data-effect={kind}>
            <span className="muted">{verbs[kind]}</span> {text}
          </p>
        ))}
      </dd>
    </div>
  );
}
