// What the browser keeps. Each entry is {format, value}, and one that this version cannot read is
// left as it is until the moderator agrees to replace it.

import { download } from "./files.js";
import { dismiss, notify } from "./notices.js";
import { say } from "./setup.js";

const FORMAT = 1;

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

  /** Follows what other tabs save. */
  watch(changed) {
    addEventListener("storage", ({ key }) => key === this.#key && changed(this.load()));
  }

  #read() {
    const stored = attempt(() => localStorage.getItem(this.#key));
    if (!stored) return {};
    const entry = attempt(() => JSON.parse(stored));
    if (entry?.format === FORMAT && this.#fits(entry.value)) return { value: entry.value };
    this.#warn(entry?.format > FORMAT ? "saved_newer" : "saved_unreadable", [
      [say("saved_download"), () => download(`${this.#key}.json`, stored)],
      [say("saved_replace"), () => this.#write()],
    ]);
    return { foreign: true };
  }

  #write() {
    try {
      localStorage.setItem(this.#key, JSON.stringify({ format: FORMAT, value: this.#value }));
      dismiss(this.#key);
    } catch {
      this.#warn("saved_no_room");
    }
  }

  #warn(key, actions) {
    notify(this.#key, say(key, { what: say(`saved_${this.#name}`) }), actions);
  }
}

/** Storage may be switched off, and what it holds may be anything. */
function attempt(read) {
  try {
    return read();
  } catch {
    return null;
  }
}
