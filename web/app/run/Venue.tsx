import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "../base/store";
import { listManagers } from "./api";
import { connection } from "./connection";
import type { RemoteEntry } from "./protocol";
import { watch, watchManager } from "./watch";

/** The managers that the user has added, or null until the proxy has said. One may be added at a terminal at any time. */
export function useManagers(): RemoteEntry[] | null {
  const token = useStore(connection, (state) => state.token);
  const [managers, setManagers] = useState<RemoteEntry[] | null>(null);
  useEffect(() => {
    // The Run log tells of a proxy that does not answer.
    const list = (): void => void (token && listManagers().then(setManagers, () => undefined));
    list();
    addEventListener("focus", list);
    return () => removeEventListener("focus", list);
  }, [token]);
  return managers;
}

/** Chooses this machine or a manager, for the Run dialog, the Run log and the cards alike. It is absent while there is no choice. */
export function VenueChoice({ label }: { label?: string }): ReactNode {
  const chosen = useStore(watch, (state) => state.manager);
  const names = new Set([...(useManagers() ?? []).map(({ name }) => name), chosen].filter(Boolean));
  if (names.size === 0) return null;
  const select = (
    <select className="input" aria-label="Where" data-run-venue value={chosen} onChange={({ target }) => watchManager(target.value)}>
      <option value="">This machine</option>
      {[...names].map((name) => (
        <option key={name} value={name}>
          Manager {name}
        </option>
      ))}
    </select>
  );
  return label ? (
    <label className="labelled">
      {label}
      {select}
    </label>
  ) : (
    select
  );
}
