import { yamlLanguage } from "@codemirror/lang-yaml";
import { LanguageSupport } from "@codemirror/language";
import { type Input, NodeType, type PartialParse, Tree } from "@lezer/common";

/** Enough for the deepest blueprint that the engine reads, at about two syntax nodes a level. */
const maxTreeDepth = 500;
/** A tree's leaves pack this many characters, at up to five levels for each. Short leaves spare us a walk through them at each keystroke. */
const bufferLength = 256;

function isDeeperThan(tree: Tree, levels: number): boolean {
  return levels === 0 || tree.children.some((child) => child instanceof Tree && isDeeperThan(child, levels - 1));
}

/** The parser and the highlighter both recurse, so some thousand nested values overflow the stack. Such text goes without colours. */
function survivingAnyDepth(parse: PartialParse, input: Input): PartialParse {
  const colourless = () => new Tree(NodeType.none, [], [], input.length);
  return {
    advance() {
      try {
        const tree = parse.advance();
        return tree && isDeeperThan(tree, maxTreeDepth) ? colourless() : tree;
      } catch {
        return colourless();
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

export const yamlSupport = new LanguageSupport(yamlLanguage.configure({ wrap: survivingAnyDepth, bufferLength }));
