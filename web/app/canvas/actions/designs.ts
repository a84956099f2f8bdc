import { exchange } from "../../client/call";
import { enterDesign } from "../../client/designs";
import { receiveTree } from "../../client/trees";
import type { DesignsStep, GraphCard } from "../../engine/protocol";
import { app, isEditable } from "../../state/app";
import { baseName } from "../../state/content";
import { designIdOf } from "../../state/designs";
import { commit } from "../../state/history";
import { openMenu } from "../../ui/Menu";
import { reportError } from "../../ui/toast";
import { anchorFor } from "../picture/camera";
import { cardNamed, graphSettled } from "../picture/graph";

/** What tells a design from the others of its node. */
export const designTitle = ({ label, path }: DesignsStep): string => label || baseName(path);

export const hasInside = (card: GraphCard | undefined): boolean => (card?.designs ?? card?.packed) !== undefined;

/** Opens the design inside a node, or asks which one if it has several. */
export async function openInside(node: string): Promise<void> {
  const { designs = [], packed } = cardNamed(node) ?? {};
  const [only, second] = designs;
  if (second) openMenu(anchorFor([node]), designs.map((step) => ({ label: designTitle(step), detail: step.label && baseName(step.path), run: () => enterDesign(step) })));
  else if (only) await enterDesign(only);
  else if (packed) openMenu(anchorFor([node]), [{ label: `Unpack ${baseName(packed)} and open it`, disabled: !isEditable(), run: () => unpack(node) }]);
}

/** Adds the files of a component's archive to the draft, as one undo step. */
async function unpack(node: string): Promise<void> {
  const from = designIdOf(app.get());
  try {
    const { result, blobs } = await exchange("unpack", { node });
    if (designIdOf(app.get()) !== from) return;
    const { content } = app.get();
    commit({ ...content, files: { ...content.files, ...receiveTree(result, blobs).files } });
    await graphSettled();
    if (cardNamed(node)?.designs) await openInside(node);
  } catch (error) {
    reportError("The archive was not unpacked", error);
  }
}
