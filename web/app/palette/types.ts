// The node types that the draft can use. They seldom change, so the engine sends them only when they have.
import { call } from "../engine/client";
import type { PaletteGroup, TypePalette } from "../engine/protocol";
import { createStore } from "../state/store";

export const palette = createStore<TypePalette>({ fingerprint: 0, groups: [] });

export async function loadPalette(): Promise<PaletteGroup[]> {
  const known = palette.get();
  const answer = await call("palette", { known: known.fingerprint });
  palette.set(answer.fingerprint === known.fingerprint ? known : answer);
  return palette.get().groups;
}
