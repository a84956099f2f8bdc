import { type AppState, type InputSets, app } from "../state/app";
import { isInside } from "../state/designs";
import { call } from "./call";

type Values = InputSets[string];

/** The values of the chosen set, or undefined for the defaults. */
export function chosenInputs({ inputSets, activeInputSet }: AppState): Values | undefined {
  return Object.hasOwn(inputSets, activeInputSet) ? inputSets[activeInputSet] : undefined;
}

/** Those for the design that is shown. An inner one has inputs of its own, which no set gives. */
export const shownInputs = (state: AppState): Values | undefined => (isInside(state) ? undefined : chosenInputs(state));

function without<Value>(record: Readonly<Record<string, Value>>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => name !== key));
}

function withKeyRenamed<Value>(record: Readonly<Record<string, Value>>, from: string, to: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name === from ? to : name, value]));
}

/** Sets an input's value in the chosen set. Empty text removes the value. */
export async function giveInput(input: string, typed: string): Promise<void> {
  const set = app.get().activeInputSet;
  const value = typed === "" ? null : await call("inputValue", { input, typed });
  const { inputSets } = app.get();
  const values = inputSets[set] ?? {};
  app.set({ inputSets: { ...inputSets, [set]: value === null ? without(values, input) : { ...values, [input]: value } } });
}

/** Copies an input's values to its new name. The old name keeps them, because undo can bring it back and does not restore the sets. */
export function renameInputInSets(from: string, to: string): void {
  if (isInside(app.get())) return;
  const renamed = Object.entries(app.get().inputSets).map(([set, values]) => [set, { ...values, ...withKeyRenamed(values, from, to) }]);
  app.set({ inputSets: Object.fromEntries(renamed) as InputSets });
}

export function hasSet(name: string): boolean {
  return Object.hasOwn(app.get().inputSets, name);
}

export function addSet(name: string, values: Values): void {
  app.set({ inputSets: { ...app.get().inputSets, [name]: values }, activeInputSet: name });
}

export function renameSet(from: string, to: string): void {
  app.set({ inputSets: withKeyRenamed(app.get().inputSets, from, to), activeInputSet: to });
}

export function removeSet(name: string): void {
  app.set({ inputSets: without(app.get().inputSets, name), activeInputSet: "" });
}
