// The combat systems that the page knows, as web/assets.py describes them.

import { lang, setup } from "../setup.js";
import { profile } from "./store.js";

export const systems = () => setup.systems[lang()];

export const systemOf = (id) => systems().find((system) => system.id === id);

/** The profile's system, or all of them if it names none. */
export const systemsInUse = () => systems().filter(({ id }) => id === (profile().system ?? id));

export const allLines = () => systems().flatMap(({ lines }) => lines);

/** The lines of the systems that a sheet is written for. An empty one may be for any. */
export function linesFor(sheet) {
  const fitting = systems().filter(({ lines }) => lines.some(({ id }) => id in sheet));
  const lines = (fitting.length ? fitting : systemsInUse()).flatMap(({ lines }) => lines);
  return [...new Map(lines.map((line) => [line.id, line])).values()];
}

export const rulingOf = (id) =>
  systems()
    .flatMap(({ rulings }) => rulings)
    .find((ruling) => ruling.id === id);
