import { type ReactNode, useState } from "react";
import { useApp } from "../state/app";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { proxy } from "./api";
import { PlanView, isBlocked } from "./PlanView";
import type { Consent, EnginePlan } from "./protocol";

/** The consent checkboxes of a plan. A tick is cleared when the plan's hash or confirmations change. */
export function useConsent(plan: EnginePlan | null): { consent: Consent | null; questions: ReactNode } {
  const [ticks, setTicks] = useState({ hash: "", confirmations: "" });
  const fromLink = useApp((state) => state.fromLink);
  if (!plan || isBlocked(plan)) return { consent: null, questions: null };
  const { hash, confirmations, destination } = plan;
  const hardToUndo = new Intl.ListFormat("en-GB").format(confirmations);
  const confirmationKey = `${plan.deployment} ${hash} ${hardToUndo}`;
  const isTrusted = plan.consented || ticks.hash === hash;
  const isConfirmed = !hardToUndo || ticks.confirmations === confirmationKey;
  const questions = (!plan.consented || hardToUndo) && (
    <div className="run-consent">
      {!plan.consented && fromLink && <Notice tone="warning">This draft came from a link, so someone else may have written it. Read its scripts and templates before you run it.</Notice>}
      {!plan.consented && (
        <label>
          <input type="checkbox" data-run-consent checked={isTrusted} onChange={(event) => setTicks({ ...ticks, hash: event.target.checked ? hash : "" })} />
          <span>
            <strong>{destination ? `Send these files to ${destination.manager}.` : "I trust this blueprint to run on my machine."}</strong>{" "}
            <span className="muted" title={hash}>
              {destination ? "The blueprint is a program that runs there, and others in the tenant can read it." : "It is a program, and can do whatever I can. I am asked again if any of its files changes."}
            </span>
          </span>
        </label>
      )}
      {hardToUndo && (
        <label>
          <input type="checkbox" data-run-confirm checked={isConfirmed} onChange={(event) => setTicks({ ...ticks, confirmations: event.target.checked ? confirmationKey : "" })} />
          <strong>Yes, {hardToUndo}.</strong>
        </label>
      )}
    </div>
  );
  return { consent: isTrusted && isConfirmed ? { hash, confirmations } : null, questions };
}

/** Asks for the consent that a nested deployment needs while its parent runs. */
export function NestedConsent({ parent, plan, onClose }: { parent: string; plan: EnginePlan; onClose(): void }): ReactNode {
  const { consent, questions } = useConsent(plan);
  const { failure, attempt } = useAction();
  const answer = (given: Consent | { refuse: true }): void => attempt(() => proxy.answer(parent, given).then(onClose));
  const footer = (
    <>
      <Button onClick={() => answer({ refuse: true })}>Refuse</Button>
      <Button variant="primary" data-run-start disabled={!consent} onClick={() => consent && answer(consent)}>
        Run {plan.workflow}
      </Button>
    </>
  );
  return (
    <Dialog title={`${parent} wants to run another blueprint`} size="wide" footer={footer} onClose={onClose}>
      <div className="run-plan">
        <PlanView plan={plan} />
        {failure && <Notice tone="error">{failure}</Notice>}
        {questions}
      </div>
    </Dialog>
  );
}
