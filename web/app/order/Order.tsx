import { ListOrdered } from "lucide-react";
import { useState } from "react";
import { curveAcross } from "../canvas/picture/geometry";
import { cardNamed } from "../canvas/picture/graph";
import { TypeIcon } from "../canvas/picture/TypeIcon";
import { useQuery } from "../client/useQuery";
import type { GraphBox, OrderParams, OrderStep } from "../engine/protocol";
import { select, useApp } from "../state/app";
import { designIdOf } from "../state/designs";
import { selectedNodes } from "../state/selection";
import { Empty } from "../ui/Empty";
import { Name } from "../ui/Name";
import "./order.css";

// The stylesheet gives steps the same sizes, so that arrows need no measuring.
const step = { leastWidth: 216, characterWidth: 7.6, margins: 56, height: 40, columnGap: 40, rowPitch: 48, top: 24 };
const mostWaves = 200;
const mostStepsInWave = 100;

export function Order() {
  return <DraftOrder key={useApp(designIdOf)} />;
}

/** Wide enough for the longest name, since names often differ only at their ends. */
function stepWidth(steps: OrderStep[]): number {
  const longest = steps.reduce((most, { name }) => Math.max(most, name.length), 0);
  return Math.max(step.leastWidth, Math.ceil(longest * step.characterWidth) + step.margins);
}

function DraftOrder() {
  const [wanted, setWanted] = useState<OrderParams>({});
  const order = useQuery("order", wanted).data;
  if (!order) return null;
  const declared = order.workflows.find((name) => name === wanted.workflow);
  const choice = (title: string, params: OrderParams, current: boolean) => (
    <button key={title} type="button" className="row" title={title} aria-current={current} onClick={() => setWanted(params)}>
      <Name text={title} />
    </button>
  );
  const waves = order.waves.slice(0, mostWaves);
  return (
    <div className="order">
      <nav className="order-choices" aria-label="Workflows">
        {choice("Install", {}, declared === undefined && !wanted.uninstall)}
        {choice("Uninstall", { uninstall: true }, declared === undefined && Boolean(wanted.uninstall))}
        {order.workflows.length > 0 && <div className="section-title">Declared workflows</div>}
        {order.workflows.map((workflow) => choice(workflow, { workflow }, workflow === declared))}
      </nav>
      {waves.length + order.stuck.length === 0 ? (
        <Empty icon={ListOrdered} title="Nothing to order yet">
          A node installs after the nodes that it is linked to.
        </Empty>
      ) : (
        <div className="scroll">
          <div className="order-waves">
            <Arrows waves={waves} />
            {waves.map((steps, index) => (
              <Wave key={index} title={steps.length > 1 ? `${index + 1} · together` : `${index + 1}`} steps={steps} />
            ))}
            {order.waves.length > mostWaves && <p className="muted">and {order.waves.length - mostWaves} more</p>}
            {order.stuck.length > 0 && <Wave title="Never: waiting on a cycle" steps={order.stuck} stuck />}
          </div>
        </div>
      )}
    </div>
  );
}

function Wave({ title, steps, stuck }: { title: string; steps: OrderStep[]; stuck?: boolean }) {
  const selected = useApp((state) => selectedNodes(state.selection));
  return (
    <div className="order-wave" role="group" aria-label={title} data-stuck={stuck} style={{ width: stepWidth(steps) }}>
      <div className="order-number">{title}</div>
      {steps.slice(0, mostStepsInWave).map(({ name, detail, node }) => {
        const card = cardNamed(node);
        return (
          <button
            key={name}
            type="button"
            className="order-step"
            data-step={name}
            title={`${name}\n${detail}`}
            aria-current={card !== undefined && selected.includes(card.name)}
            onClick={() => card && select({ kind: "nodes", names: [card.name] })}
          >
            {card && <TypeIcon name={card.icon} />}
            <span className="truncate">
              <span className="truncate">{name}</span>
              <span className="truncate muted">{detail}</span>
            </span>
          </button>
        );
      })}
      {steps.length > mostStepsInWave && <span className="muted">and {steps.length - mostStepsInWave} more</span>}
    </div>
  );
}

/** The arrows between a workflow's steps; those taken on failure are dashed. */
function Arrows({ waves }: { waves: OrderStep[][] }) {
  const boxes = new Map<string, GraphBox>();
  let x = 0;
  for (const steps of waves) {
    const width = stepWidth(steps);
    for (const [row, { name }] of steps.slice(0, mostStepsInWave).entries()) boxes.set(name, { x, y: step.top + row * step.rowPitch, width, height: step.height });
    x += width + step.columnGap;
  }
  const arrows = (outcome: "onSuccess" | "onFailure") =>
    waves.flat().flatMap((from) =>
      (from[outcome] ?? []).map((name, index) => {
        const [start, end] = [boxes.get(from.name), boxes.get(name)];
        return start && end && <path key={`${index} ${from.name}`} data-outcome={outcome} d={curveAcross(start, end)} markerEnd="url(#order-arrow)" />;
      }),
    );
  return (
    <svg className="order-arrows" aria-hidden="true">
      <marker id="order-arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="6" markerHeight="6" orient="auto">
        <polygon points="0,1 10,5 0,9" />
      </marker>
      <g>{arrows("onSuccess")}</g>
      <g>{arrows("onFailure")}</g>
    </svg>
  );
}
