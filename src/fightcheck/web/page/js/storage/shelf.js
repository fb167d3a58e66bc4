// Large values in IndexedDB. A record is {format, savedAt, value}, and is written whole or not at
// all. One that this version cannot read is reported and left as it is.

import { say } from "../setup.js";
import { FORMAT, askToKeepStorage, warnOfForeign } from "./trouble.js";

const SHELVES = ["tabs", "journal", "precedents"];
let database;

function open() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("fightcheck", 1);
    opening.onupgradeneeded = () => {
      for (const name of SHELVES) {
        opening.result.createObjectStore(name).createIndex("savedAt", "savedAt");
      }
    };
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

export class Shelf {
  #name;
  #fits;

  /** `fits` tells whether a stored value has the right shape. */
  constructor(name, fits) {
    this.#name = name;
    this.#fits = fits;
  }

  /** From the one saved first to the one saved last. */
  keys() {
    return this.#ask("readonly", (store) => store.index("savedAt").getAllKeys());
  }

  async get(key) {
    return this.#valueOf(await this.#ask("readonly", (store) => store.get(key)));
  }

  async values() {
    const records = await this.#ask("readonly", (store) => store.getAll());
    records.sort((one, other) => one?.savedAt - other?.savedAt);
    return records.map((record) => this.#valueOf(record)).filter(Boolean);
  }

  /** Writes all of the [key, value] pairs, or none. */
  put(...entries) {
    return this.#ask("readwrite", (store) => {
      const savedAt = Date.now();
      for (const [key, value] of entries) store.put({ format: FORMAT, savedAt, value }, key);
    });
  }

  /** `put`, for what she has asked to keep: a failure is worded for her. */
  async keep(...entries) {
    await this.put(...entries).catch(() => {
      throw new Error(say("not_kept"));
    });
    askToKeepStorage();
  }

  remove(key) {
    return this.#ask("readwrite", (store) => store.delete(key));
  }

  #valueOf(record) {
    if (record?.format === FORMAT && this.#fits(record.value)) return record.value;
    if (record !== undefined) warnOfForeign(this.#name, record, JSON.stringify(record));
  }

  async #ask(mode, use) {
    const transaction = (await (database ??= open())).transaction(this.#name, mode);
    const request = use(transaction.objectStore(this.#name));
    transaction.commit(); // At once, so that a reload does not abort it.
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request?.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
