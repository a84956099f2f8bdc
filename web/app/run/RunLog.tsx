import { Bug, Play, Square, Trash2 } from "lucide-react";
import { type MouseEvent, type ReactNode, useState } from "react";
import { useStore } from "../base/store";
import { sentence } from "../base/words";
import { runCommand } from "../commands/registry";
import { Button, IconButton } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Notice } from "../ui/Notice";
import { openOverlay } from "../ui/overlays";
import type { Tone } from "../ui/SeverityIcon";
import { reportError } from "../ui/toast";
import { proxy } from "./api";
import { connection } from "./connection";
import { NestedConsent } from "./Consent";
import { DeleteDeployment } from "./DeleteDeployment";
import { LogLines } from "./LogLines";
import { isDeployed } from "./marks";
import type { EnginePlan, StoreExecution, StoreStatus } from "./protocol";
import { Results } from "./Results";
import { VenueChoice } from "./Venue";
import { isRunning, lastStatus, watch, watchDeployment } from "./watch";
import "./RunLog.css";

const statuses: Record<StoreStatus | "unknown", { text: string; tone?: Tone }> = {
  started: { text: "running", tone: "note" },
  terminated: { text: "done", tone: "success" },
  failed: { text: "failed", tone: "error" },
  cancelled: { text: "cancelled" },
  interrupted: { text: "interrupted", tone: "warning" },
  unknown: { text: "unknown", tone: "warning" },
};

const mostNotices = 2;

export function RunStatus(): ReactNode {
  const status = useStore(watch, lastStatus);
  const isWaiting = useStore(watch, ({ question }) => question !== null);
  const isUnknown = useStore(watch, ({ error }) => error !== "");
  if (!status) return null;
  const shown = isUnknown ? "unknown" : status;
  const { text, tone } = isWaiting ? { text: "waiting for you", tone: "warning" } : statuses[shown];
  return (
    <span className="badge" role="status" data-run-status={shown} data-tone={tone} data-busy={(shown === "started" && !isWaiting) || undefined}>
      {text}
    </span>
  );
}

export function RunLog(): ReactNode {
  const { token, isLost } = useStore(connection, (state) => state);
  const { deployments, id, view, execution, events, question, error, hasAnswered } = useStore(watch, (state) => state);
  const [node, setNode] = useState("");
  const [showsDebug, setShowsDebug] = useState(false);
  if (!token) return <Unconnected isLost={isLost} />;
  const shownNode = view?.instances.some((instance) => instance.node === node) ? node : "";
  const others = error ? [] : deployments.filter((deployment) => deployment.id !== id && isRunning(deployment));
  return (
    <>
      <Toolbar>
        {events.some(({ level }) => level === "debug") && <IconButton size="small" icon={Bug} label="Show debug output" pressed={showsDebug} onClick={() => setShowsDebug(!showsDebug)} />}
      </Toolbar>
      {error && <Notice tone="error">{sentence(error)}</Notice>}
      {question && <Question parent={id} plan={question} />}
      {others.slice(0, mostNotices).map((other) => (
        <Notice key={other.id} tone="note" action={<Button size="small" data-run-other onClick={() => watchDeployment(other.id)}>Show</Button>}>
          The deployment {other.id} is running {other.last_execution?.workflow}.
        </Notice>
      ))}
      {view && (
        <div className="run-log">
          <LogLines events={events.filter((event) => (!shownNode || event.node === shownNode) && (showsDebug || event.level !== "debug"))} error={execution?.error} />
          {!error && <Results view={view} node={shownNode} onChoose={setNode} />}
        </div>
      )}
      {hasAnswered && !id && !error && others.length === 0 && (
        <Empty icon={Play} title="Nothing is running">
          <p>Run a workflow{deployments.length > 0 && ", or choose an earlier deployment above"}.</p>
        </Empty>
      )}
    </>
  );
}

function Unconnected({ isLost }: { isLost: boolean }): ReactNode {
  if (isLost) {
    return (
      <Empty icon={Play} title="The proxy was restarted">
        <p>Open the address that toscanvas serve --allow-run has printed. This tab then connects too.</p>
      </Empty>
    );
  }
  return (
    <Empty icon={Play} title="No proxy is connected">
      <p>The log and the outputs of a run appear here.</p>
      <Button onClick={() => runCommand("run")}>How to run this blueprint</Button>
    </Empty>
  );
}

function Question({ parent, plan }: { parent: string; plan: EnginePlan }): ReactNode {
  const review = (): void => void openOverlay((close) => <NestedConsent parent={parent} plan={plan} onClose={close} />);
  return (
    <Notice tone="warning" action={<Button size="small" data-run-review onClick={review}>Review</Button>}>
      The nested deployment {plan.deployment} needs your consent before {plan.workflow} can run.
    </Notice>
  );
}

function Toolbar({ children }: { children: ReactNode }): ReactNode {
  const { manager, deployments, id, view, execution, error } = useStore(watch, (state) => state);
  const isBusy = view?.executions.at(-1)?.status === "started";
  const isInstalled = view?.instances.some(({ state }) => isDeployed(state));
  const cancel = ({ detail }: MouseEvent): void => {
    // The second half of a double click on Run lands here.
    if (detail < 2) proxy.cancel(manager, id).catch((failure: unknown) => reportError("The run was not cancelled", failure));
  };
  const confirmDeletion = (): void => void openOverlay((close) => <DeleteDeployment manager={manager} id={id} runs={view?.executions.length ?? 0} onClose={close} />);
  return (
    <div className="run-toolbar">
      <VenueChoice />
      <select className="input" aria-label="Deployment" data-run-watched value={id} onChange={({ target }) => watchDeployment(target.value)}>
        <option value="">{id ? "Show no deployment" : "Earlier deployments…"}</option>
        {deployments.map((deployment) => (
          <option key={deployment.id}>{deployment.id}</option>
        ))}
      </select>
      {view && execution && (
        <select className="input" aria-label="Run" data-run-number disabled={error !== ""} value={execution.number} onChange={({ target }) => watchDeployment(id, Number(target.value))}>
          {view.executions.map((each) => (
            <option key={each.number} value={each.number}>
              {titleOf(each, error !== "")}
            </option>
          ))}
        </select>
      )}
      <span className="spacer" />
      {children}
      {view && !error && !isBusy && !isInstalled && <IconButton size="small" icon={Trash2} label={`Delete ${id}…`} data-run-delete onClick={confirmDeletion} />}
      {isBusy && !error ? (
        <Button size="small" icon={Square} data-run-cancel onClick={cancel}>
          Cancel
        </Button>
      ) : (
        <Button size="small" icon={Play} onClick={() => runCommand("run")}>
          Run…
        </Button>
      )}
    </div>
  );
}

function titleOf({ number, workflow, status, began }: StoreExecution, isOutOfReach: boolean): string {
  const { text } = statuses[isOutOfReach && status === "started" ? "unknown" : status];
  return `${number}. ${workflow}, ${text}, ${new Date(String(began)).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
}
