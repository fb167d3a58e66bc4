// A small value in localStorage, which all tabs share. The entry is {format, value}, and one that
// this version cannot read is left as it is until the moderator agrees to replace it.

import { FORMAT, attempt, warnOfForeign, warnOfNoRoom, withdrawWarning } from "./trouble.js";

export class Saved {
  #name;
  #key;
  #fits;
  #value;

  /** `fits` tells whether a stored value has the right shape. */
  constructor(name, fallback, fits) {
    this.#name = name;
    this.#key = `fightcheck.${name}`;
    this.#fits = fits;
    this.#value = fallback;
  }

  get value() {
    return this.#value;
  }

  load() {
    this.#value = this.#read().value ?? this.#value;
    return this.#value;
  }

  /** The page uses the value from now on, whether or not it could be stored. */
  save(value) {
    this.#value = value;
    if (!this.#read().foreign) this.#write();
  }

  remove() {
    localStorage.removeItem(this.#key);
  }

  /** Follows what other tabs save. */
  watch(changed) {
    addEventListener("storage", ({ key }) => key === this.#key && changed(this.load()));
  }

  #read() {
    const stored = attempt(() => localStorage.getItem(this.#key));
    if (!stored) return {};
    const entry = attempt(() => JSON.parse(stored));
    if (entry?.format === FORMAT && this.#fits(entry.value)) return { value: entry.value };
    warnOfForeign(this.#name, entry, stored, () => this.#write());
    return { foreign: true };
  }

  #write() {
    try {
      localStorage.setItem(this.#key, JSON.stringify({ format: FORMAT, value: this.#value }));
      withdrawWarning(this.#name);
    } catch {
      warnOfNoRoom(this.#name);
    }
  }
}
