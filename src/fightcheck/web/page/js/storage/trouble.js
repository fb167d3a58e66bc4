// What the moderator is told when the browser cannot keep something, or holds what cannot be read.

import { download } from "../files.js";
import { dismiss, notify } from "../notices.js";
import { say } from "../setup.js";

export const FORMAT = 1;

const warn = (name, key, actions) =>
  notify(`saved_${name}`, say(key, { what: say(`saved_${name}`) }), actions);

export const warnOfNoRoom = (name) => warn(name, "saved_no_room");

/** The entry is left as it is. `text` is what she can download, and `actions` what else. */
export function warnOfForeign(name, entry, text, actions = []) {
  const keep = [say("saved_download"), () => download(`fightcheck.${name}.json`, text)];
  warn(name, entry?.format > FORMAT ? "saved_newer" : "saved_unreadable", [keep, ...actions]);
}

export const withdrawWarning = (name) => dismiss(`saved_${name}`);

/** Storage may be switched off, and what it holds may be anything. */
export function attempt(read) {
  try {
    return read();
  } catch {
    return null;
  }
}

/** Without this, a browser that is short of room may clear the site's data unasked. */
export const askToKeepStorage = () => navigator.storage?.persist().catch(console.warn);
