// The engine's SVG in the page. It stands in a shadow root, since its class names are also the canvas's.
import { union } from "../canvas/picture/geometry";
import type { GraphBox } from "../engine/protocol";
import { inTheme } from "../export/picture";

const pageStyles = `
  svg { display: block; overflow: visible; user-select: none }
  .paper { display: none }
  [data-shape^="card"], .marked { cursor: pointer }
  [data-shape^="edge"]:not(.marked), .group, .policy, .frame { pointer-events: none }
  .reach { fill: none; stroke: transparent; stroke-width: 14; stroke-linecap: round }
  .ring { fill: none; stroke: var(--accent-text); stroke-width: 2.5; pointer-events: none }
  [data-lit] .reach { stroke: var(--accent-text); stroke-opacity: .4; stroke-width: 11 }
  [data-lit][data-shape^="edge"] .mark-pill { stroke: var(--accent-text); stroke-width: 6; paint-order: stroke }`;

export interface Drawing {
  element: SVGSVGElement;
  styles: string;
  bounds: GraphBox;
}

/** The content security policy forbids the document's own <style>, so that is taken out, to be adopted. */
export function parseDrawing(svg: string): Drawing {
  const [before = "", styles = "", after = ""] = svg.split(/<\/?style>/);
  const element = document.adoptNode(new DOMParser().parseFromString(before + after, "image/svg+xml").documentElement) as Element as SVGSVGElement;
  element.querySelector("title")?.remove();
  element.setAttribute("aria-label", "The two versions in one picture. The list says the same in words.");
  // A thin line is hard to hit.
  for (const edge of element.querySelectorAll(".marked > .edge")) edge.before(svgElement("path", { class: "reach", d: edge.getAttribute("d") ?? "" }));
  const { x, y, width, height } = element.viewBox.baseVal;
  return { element, styles, bounds: { x, y, width, height } };
}

export function mount(host: HTMLElement, { element, styles }: Drawing): void {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(inTheme(styles) + pageStyles);
  root.adoptedStyleSheets = [sheet];
  root.replaceChildren(element);
}

function svgElement(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

const partsOf = ({ element }: Drawing, selector: string): SVGGraphicsElement[] => [...element.querySelectorAll<SVGGraphicsElement>(selector)];

export function light(drawing: Drawing, shapes: string[]): void {
  for (const ring of partsOf(drawing, ".ring")) ring.remove();
  for (const part of partsOf(drawing, "[data-shape]")) {
    const card = part.toggleAttribute("data-lit", shapes.includes(part.dataset.shape ?? "")) && part.querySelector<SVGRectElement>(".card, .host");
    if (!card) continue;
    const { x, y, width, height } = card.getBBox();
    part.append(svgElement("rect", { class: "ring", x: x - 5, y: y - 5, width: width + 10, height: height + 10, rx: 14 }));
  }
}

/** The box around the first `most` parts that match, if any do. */
export function boxAround(drawing: Drawing, selector: string, most = Infinity): GraphBox | undefined {
  const boxes = partsOf(drawing, selector).slice(0, most).map((part): GraphBox => part.getBBox());
  return boxes[0] && boxes.reduce(union, boxes[0]);
}

export function shapeAt(event: Event): string {
  const [target] = event.composedPath();
  return (target instanceof Element && target.closest<SVGElement>("[data-shape]")?.dataset.shape) || "";
}
