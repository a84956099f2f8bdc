// Where the keyboard is. The frame marks each pane with data-area, and hides it with the hidden attribute.

let lastPane: string | undefined;

export function followFocus(): void {
  const note = ({ target }: Event): void => void (lastPane = paneOf(target) ?? lastPane);
  for (const type of ["focusin", "pointerdown"]) addEventListener(type, note, { capture: true });
  addEventListener("focusin", takeCaretFromEditor);
}

/** Firefox leaves the caret in an editor that has lost the focus, and would go on cutting, copying and pasting there. */
function takeCaretFromEditor({ target }: FocusEvent): void {
  const selection = getSelection();
  if (!isTextField(target) && selection?.anchorNode?.parentElement?.closest(".cm-editor")) selection.removeAllRanges();
}

export function paneOf(target: EventTarget | null): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>("[data-area]")?.dataset.area : undefined;
}

export function isPaneVisible(pane: string): boolean {
  return document.querySelector(`[data-area=${pane}][hidden]`) === null;
}

/** While the focus is outside every pane, such as on the top bar, the pane that was last in use counts as focused. */
export function isPaneFocused(pane: string): boolean {
  const { activeElement } = document;
  return !activeElement?.closest(".popover") && (paneOf(activeElement) ?? lastPane ?? pane) === pane;
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("input:not([type=checkbox], [type=radio]), textarea, select, .cm-content") !== null;
}
