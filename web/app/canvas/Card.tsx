import type { Node, NodeProps } from "@xyflow/react";
import { ChevronDown, ChevronRight, CircleHelp, Workflow } from "lucide-react";
import { createContext, type CSSProperties, memo, useContext, useRef } from "react";
import { trackInput, useHeldInput } from "../base/pending";
import { useStore } from "../base/store";
import type { GraphCard } from "../engine/protocol";
import { RunMark } from "../run/RunMark";
import { replaceUnapplied, useApp } from "../state/app";
import type { Unapplied } from "../state/unapplied";
import { verbatim } from "../ui/textInput";
import { designTitle, hasInside, openInside } from "./actions/designs";
import { rename, toggleCollapsed } from "./actions/nodes";
import { gesture, pointer } from "./gestures/gesture";
import { focusCanvas } from "./picture/camera";
import { hueOf, TypeIcon } from "./picture/TypeIcon";
import { view } from "./picture/view";
import { Ports } from "./Ports";
import "./card.css";

export type CardNode = Node<{ card: GraphCard }, "card">;

export interface CardSurroundings {
  /** Zoomed so far out that a card is a plain box. */
  plain: boolean;
  /** The cards that focus leaves lit, or null for all. */
  lit: ReadonlySet<string> | null;
}

export const Surroundings = createContext<CardSurroundings>({ plain: false, lit: null });

export const Card = memo(function Card({ data: { card } }: NodeProps<CardNode>) {
  const { name, box } = card;
  const { plain, lit } = useContext(Surroundings);
  const selected = useApp(({ selection }) => selection.kind === "nodes" && selection.names.includes(name));
  const change = useApp(({ changeMarks }) => (changeMarks?.added.includes(name) ? "added" : changeMarks?.changed.includes(name) ? "changed" : undefined));
  const start = useStore(gesture, (state) => state.moving.get(name));
  const shift = useStore(pointer, (state) => start && state.shift);
  const fit = useStore(gesture, (state) => state.fits.get(name));
  const over = useStore(gesture, (state) => state.over === name);
  const wiring = useStore(gesture, (state) => state.wire !== null);
  return (
    <div
      className="card"
      data-node={name}
      data-open={(card.guests && !card.collapsed) || undefined}
      data-collapsed={card.collapsed}
      data-guest={card.host !== undefined || undefined}
      data-selected={selected || undefined}
      data-unchecked={card.unchecked}
      data-broken={card.broken}
      data-faulty={card.errors ? true : undefined}
      data-change={change}
      data-unlit={(lit && !lit.has(name)) || undefined}
      data-moving={start && true}
      data-fit={fit && (wiring || over || !start) ? (fit.reason ? "no" : "yes") : undefined}
      data-over={over || undefined}
      style={{
        ...hueOf(card.icon),
        // Measured from where the card started, so that it stays put when its new place arrives.
        translate: start && shift && `${start.x + shift.x - box.x}px ${start.y + shift.y - box.y}px`,
      }}
    >
      {!plain && <Face card={card} change={change} refusal={wiring ? fit?.reason : undefined} litPorts={fit?.ports} />}
    </div>
  );
});

interface FaceProps {
  card: GraphCard;
  change?: string;
  refusal?: string;
  litPorts?: string[];
}

const Face = memo(function Face({ card, change, refusal, litPorts = [] }: FaceProps) {
  const { name, errors = 0, warnings = 0 } = card;
  const renaming = useStore(view, (state) => state.renaming === name);
  const readOnly = useApp((state) => state.readOnly);
  const selectedPort = useApp(({ selection }) => (selection.kind === "nodes" && selection.names[0] === name ? selection.port : undefined));
  const wiredPort = useStore(gesture, ({ wire }) => (wire?.node === name ? wire.port : undefined));
  const ownPort = wiredPort ?? selectedPort;
  const type = card.broken && !card.type ? "does not parse" : card.shortType;
  const tooltip = [name, card.type, card.file, card.unchecked && "Unchecked: its type is not loaded"].filter(Boolean).join("\n");
  return (
    <>
      <div className="card-header" title={tooltip} style={fittingSize(card)}>
        <span className="card-tile">
          <TypeIcon name={card.icon} />
          {card.unchecked && <CircleHelp className="card-unchecked" size={13} role="img" aria-label="unchecked" />}
        </span>
        <span className="card-text">
          {renaming ? <NameInput name={name} /> : <span className="card-name truncate">{name}</span>}
          <span className="card-type truncate">{refusal ?? type}</span>
          {card.file && <span className="card-file truncate">{card.file}</span>}
        </span>
      </div>
      {card.lines && (
        <ul className="card-lines" title={card.lines.join("\n")}>
          {card.lines.map((line, index) => (
            <li key={index} className="truncate">
              {line}
            </li>
          ))}
        </ul>
      )}
      {card.guests && <Fold card={card} readOnly={readOnly} />}
      {hasInside(card) && <WayIn card={card} />}
      {change && <span className="card-change">{change}</span>}
      <RunMark node={name} />
      {errors + warnings > 0 && (
        <span className="card-problems" data-severity={errors ? "error" : "warning"} title={`Errors: ${errors}. Warnings: ${warnings}.`}>
          {errors + warnings}
        </span>
      )}
      {!readOnly && <Ports card={card} lit={ownPort ? [ownPort] : litPorts} />}
    </>
  );
});

/** The font size at which the name alone would fill the card. */
function fittingSize({ name, box, guests }: GraphCard): CSSProperties {
  const [margins, characterWidth] = [guests ? 48 : 22, 0.58];
  return { "--fitting-size": `${Math.floor((box.width - margins) / characterWidth / name.length)}px` } as CSSProperties;
}

function Fold({ card, readOnly }: { card: GraphCard; readOnly: boolean }) {
  const label = `${card.collapsed ? "Expand" : "Collapse"} ${card.name}`;
  return (
    <button type="button" className="card-fold nopan" tabIndex={-1} disabled={readOnly} aria-label={label} title={label} onClick={() => void toggleCollapsed([card.name])}>
      {card.collapsed && card.guests}
      {card.collapsed ? <ChevronRight size={14} /> : <ChevronDown size={14} />}
    </button>
  );
}

function WayIn({ card: { name, designs = [], packed } }: { card: GraphCard }) {
  const label = designs.length > 1 ? `Open an inner design of ${name}` : `Open the inner design of ${name}`;
  return (
    <button type="button" className="card-inside nopan" data-inside tabIndex={-1} aria-label={label} title={`${label} (I)\n${packed ?? designs.map(designTitle).join(", ")}`} onClick={() => void openInside(name)}>
      <Workflow size={13} aria-hidden />
      {designs.length > 1 && designs.length}
    </button>
  );
}

const selectText = (input: HTMLInputElement | null): void => {
  input?.focus({ preventScroll: true });
  input?.select();
};

function NameInput({ name }: { name: string }) {
  const typed = useRef<Unapplied>(undefined);
  const keep = (text?: string): void => {
    const entry: Unapplied | undefined = text ? { subject: { kind: "node", names: [name] }, kind: "name", path: [], label: "name", text } : undefined;
    replaceUnapplied(typed.current, entry);
    typed.current = entry;
  };
  useHeldInput(focusCanvas);
  return (
    <input
      ref={selectText}
      className="card-name nopan"
      aria-label={`New name for ${name}`}
      {...verbatim}
      defaultValue={name}
      onChange={(event) => keep(event.target.value)}
      onBlur={(event) => {
        view.set({ renaming: null });
        void trackInput(rename(name, event.target.value.trim()).finally(keep));
      }}
      onKeyDown={(event) => {
        if (event.key === "Escape") event.currentTarget.value = name;
        if (event.key === "Escape" || event.key === "Enter") focusCanvas();
      }}
    />
  );
}
