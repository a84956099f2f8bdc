import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { call } from "../client/call";
import { shownInputs } from "../client/inputSets";
import type { Explanation } from "../engine/protocol";
import { app } from "../state/app";

/** What the word at an offset means, or null, also when the engine cannot say. */
export function explain(file: string, offset: number): Promise<Explanation | null> {
  return call("explain", { file, offset, inputs: shownInputs(app.get()) }).catch(() => null);
}

export function hoverHelp(file: string): Extension {
  return hoverTooltip(
    async (_view, offset) => {
      const help = await explain(file, offset);
      return help && { pos: help.span.from, end: help.span.to, above: true, create: () => ({ dom: card(help) }) };
    },
    { hideOnChange: true },
  );
}

function card({ title, facts, doc, definition }: Explanation): HTMLElement {
  const box = document.createElement("div");
  box.className = "hover-help";
  const parts = { "hover-title mono": title, "hover-facts": facts.join(" · "), "hover-doc": doc, "hover-keys": definition ? "F12 goes to the definition" : "" };
  for (const [className, textContent] of Object.entries(parts)) {
    if (textContent) box.append(Object.assign(document.createElement("p"), { className, textContent }));
  }
  return box;
}
