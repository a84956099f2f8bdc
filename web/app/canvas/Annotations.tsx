import { memo, useMemo } from "react";
import { useHeldInput } from "../base/pending";
import { useStore } from "../base/store";
import type { GraphAnnotation } from "../engine/protocol";
import { useApp } from "../state/app";
import { textWriter } from "./actions/annotations";
import { gesture, pointer } from "./gestures/gesture";
import { focusCanvas } from "./picture/camera";
import { shifted } from "./picture/geometry";
import { graph } from "./picture/graph";
import { view } from "./picture/view";
import "./annotations.css";

const corners = ["top left", "top right", "bottom left", "bottom right"];
const sides = ["top", "right", "bottom", "left"];

/** The notes and frames. */
export function Annotations() {
  const annotations = useStore(graph, (state) => state.annotations);
  return annotations.map((annotation, index) => <Annotation key={index} index={index} annotation={annotation} />);
}

interface AnnotationProps {
  index: number;
  annotation: GraphAnnotation;
}

const Annotation = memo(function Annotation({ index, annotation }: AnnotationProps) {
  const { kind, text } = annotation;
  const editable = useApp((state) => !state.readOnly);
  const selected = useApp(({ selection }) => selection.kind === "annotation" && selection.index === index);
  const writing = useStore(view, (state) => state.writing === index);
  const start = useStore(gesture, (state) => state.carried.get(index));
  const shift = useStore(pointer, (state) => start && state.shift);
  const resized = useStore(gesture, ({ resizing }) => (resizing?.index === index ? resizing.box : undefined));
  const { x, y, width, height } = resized ?? (start && shift ? shifted(start, shift) : annotation.box);
  return (
    <div
      className="annotation"
      role="note"
      data-annotation={index}
      data-kind={kind}
      data-editable={editable || undefined}
      data-selected={selected || undefined}
      style={{ translate: `${x}px ${y}px`, width, height }}
    >
      {writing ? <Writer index={index} annotation={annotation} /> : <div className="annotation-text">{text}</div>}
      {editable && kind === "frame" && sides.map((side) => <span key={side} className="annotation-side" data-side={side} />)}
      {selected && corners.map((corner) => <span key={corner} className="annotation-corner" data-corner={corner} />)}
    </div>
  );
});

function takeFocus(field: HTMLInputElement | HTMLTextAreaElement | null): void {
  field?.focus({ preventScroll: true });
  // A name is usually replaced, and a note added to.
  field?.setSelectionRange(field instanceof HTMLInputElement ? 0 : field.value.length, field.value.length);
}

function Writer({ index, annotation: { kind, text } }: AnnotationProps) {
  const write = useMemo(() => textWriter(index), [index]);
  const Field = kind === "note" ? "textarea" : "input";
  useHeldInput(focusCanvas);
  return (
    <Field
      ref={takeFocus}
      className="annotation-text nopan"
      aria-label={kind === "note" ? "Text of the note" : "Name of the frame"}
      defaultValue={text}
      onChange={(event) => write(event.target.value)}
      onBlur={() => view.set({ writing: null })}
      onKeyDown={(event) => {
        const ends = event.key === "Escape" || (event.key === "Enter" && (kind === "frame" || event.ctrlKey || event.metaKey));
        if (!ends || event.nativeEvent.isComposing) return;
        event.preventDefault();
        focusCanvas();
      }}
    />
  );
}
