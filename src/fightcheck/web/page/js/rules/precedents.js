// The forum's own examples. Each is {name, text}: a feature file, which the command runs too.

import { Shelf } from "../storage/shelf.js";

const shelf = new Shelf(
  "precedents",
  (value) => typeof value?.name === "string" && typeof value.text === "string",
);

export const precedents = () => shelf.values().catch(() => []);

export const keepPrecedent = (precedent) => shelf.keep([precedent.name, precedent]);

export const removePrecedent = ({ name }) => shelf.remove(name);
