import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type ReactNode, useEffect, useRef } from "react";
import { spliceBetween } from "../state/content";
import { editorText } from "./lineEndings";
import { codeLook } from "./look";
import { type TextRange, chosenLines } from "./marks";

interface CodeViewProps {
  path: string;
  text: string;
  /** The lines to mark and scroll to. */
  range?: TextRange;
  isBlueprint?: boolean;
}

/** Read-only code. It keeps its scroll position as the text changes. */
export function CodeView({ path, text, range, isBlueprint }: CodeViewProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);

  useEffect(() => {
    const attributes = EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" });
    const extensions = [codeLook(path, isBlueprint), chosenLines.extension, EditorState.readOnly.of(true), attributes];
    const view = new EditorView({ parent: host.current ?? undefined, extensions });
    editor.current = view;
    return () => view.destroy();
  }, [path, isBlueprint]);

  useEffect(() => {
    const view = editor.current;
    if (!view) return;
    const { from, to, text: insert } = spliceBetween(view.state.doc.toString(), editorText(text));
    view.dispatch({ changes: { from, to, insert } });
    if (!range) return;
    view.dispatch({ effects: [chosenLines.set([range]), EditorView.scrollIntoView(Math.min(range.from, view.state.doc.length), { y: "start", yMargin: 38 })] });
  }, [path, isBlueprint, text, range]);

  return <div className="editor-host" ref={host} />;
}
