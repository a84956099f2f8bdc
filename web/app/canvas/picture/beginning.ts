import type { GraphCard } from "../../engine/protocol";
import type { Point } from "./geometry";

type Placed = Pick<GraphCard, "box" | "host" | "guests" | "collapsed" | "hidden">;

/**
 * Where to start on a picture that is too large to show whole: at the first card with nothing drawn inside, or at the
 * outermost of its hosts whose corner is within reach of it. The corner of a large host is often empty.
 */
export function beginningOf<Card extends Placed>(cards: ReadonlyMap<string, Card>, reach: Point): Card | undefined {
  const first = [...cards.values()].find((card) => !card.hidden && (!card.guests || card.collapsed));
  if (!first) return undefined;
  const outermost = (card: Card): Card => {
    const host = cards.get(card.host ?? "");
    return host && first.box.x - host.box.x <= reach.x && first.box.y - host.box.y <= reach.y ? outermost(host) : card;
  };
  return outermost(first);
}
