// The combat systems that the page knows, as web/assets.py describes them.

import { call } from "../api.js";
import { lang, setup } from "../setup.js";
import { profile } from "./store.js";

let own = { systems: [] };

/** Python describes the profile's own spec, which takes a call. Resolves to whether it changed. */
export async function loadOwnSystem() {
  const wanted = { spec: profile().spec, lang: lang() };
  if (wanted.spec === own.spec && wanted.lang === own.lang) return false;
  own = { ...wanted, systems: wanted.spec ? [await call("system", { spec: wanted.spec })] : [] };
  return true;
}

export function systems() {
  const isOwn = ({ id }) => own.systems.some((system) => system.id === id);
  return [...own.systems, ...setup.systems[lang()].filter((system) => !isOwn(system))];
}

export const systemOf = (id) => systems().find((system) => system.id === id);

/** The profile's system, or all of them if it names none. */
export const systemsInUse = () => systems().filter(({ id }) => id === (profile().system ?? id));

export const allLines = () => systems().flatMap(({ lines }) => lines);

/** The lines of the system that a sheet is written for. An empty one may be for any. */
export function linesFor(sheet) {
  const fits = ({ lines }) => lines.some(({ id }) => id in sheet);
  const fitting = [...systemsInUse(), ...systems()].find(fits);
  const lines = (fitting ? [fitting] : systemsInUse()).flatMap(({ lines }) => lines);
  return [...new Map(lines.map((line) => [line.id, line])).values()];
}

export const rulingOf = (id) =>
  systems()
    .flatMap(({ rulings }) => rulings)
    .find((ruling) => ruling.id === id);
