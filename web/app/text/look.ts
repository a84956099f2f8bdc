import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { drawSelection, highlightSpecialChars, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { isYaml } from "../state/content";
import { yamlSupport } from "./yamlSupport";
import "./adoptStyles";
import "./editor.css";

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--code-key)" },
  { tag: tags.string, color: "var(--code-string)" },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: "var(--code-mark)" },
  { tag: [tags.comment, tags.meta], color: "var(--text-faint)" },
  { tag: [tags.punctuation, tags.separator, tags.bracket], color: "var(--text-muted)" },
]);

/** Comments, strings and assigned names: enough for HCL, JSON and scripts to read well. */
const anyCode = StreamLanguage.define({
  token(stream) {
    const afterSpace = stream.sol() || /\s/.test(stream.string.charAt(stream.pos - 1));
    if (afterSpace && stream.match(/^#.*/)) return "comment";
    if (stream.match(/^"(?:[^"\\]|\\.)*"/)) return "string";
    if (stream.match(/^[\w-]+(?=\s*=(?!=))/)) return "propertyName";
    if (stream.sol() && stream.match(/^\w+(?=( "[^"]*")* \{)/)) return "keyword";
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
});

/** What the editor and the read-only views have in common. */
export function codeLook(path: string, isBlueprint = false): Extension {
  return [isBlueprint || isYaml(path) ? yamlSupport : anyCode, syntaxHighlighting(colours), lineNumbers(), highlightSpecialChars(), drawSelection()];
}
