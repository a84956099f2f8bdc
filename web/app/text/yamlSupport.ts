import { yamlLanguage } from "@codemirror/lang-yaml";
import { LanguageSupport } from "@codemirror/language";
import { type Input, NodeType, type PartialParse, Tree } from "@lezer/common";

/** The parser builds its tree by recursion, so some thousand nested values overflow the stack. Such text goes without colours. */
function survivingAnyDepth(parse: PartialParse, input: Input): PartialParse {
  return {
    advance() {
      try {
        return parse.advance();
      } catch {
        return new Tree(NodeType.none, [], [], input.length);
      }
    },
    stopAt: (position) => parse.stopAt(position),
    get parsedPos() {
      return parse.parsedPos;
    },
    get stoppedAt() {
      return parse.stoppedAt;
    },
  };
}

export const yamlSupport = new LanguageSupport(yamlLanguage.configure({ wrap: survivingAnyDepth }));
