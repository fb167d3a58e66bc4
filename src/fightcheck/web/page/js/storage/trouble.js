// What the moderator is told when the browser cannot keep something, or holds what cannot be read.

import { download } from "../files.js";
import { dismiss, notify } from "../notices.js";
import { say } from "../setup.js";

export const FORMAT = 1;

const about = (name, key) => say(key, { what: say(`saved_${name}`) });

export const warnOfNoRoom = (name) => notify(`saved_${name}`, about(name, "saved_no_room"));

/** The entry is left as it is. `text` is for downloading. With `replace`, it is in the way. */
export function warnOfForeign(name, entry, text, replace) {
  const keep = [say("saved_download"), () => download(`fightcheck.${name}.json`, text)];
  const words = about(name, entry?.format > FORMAT ? "saved_newer" : "saved_unreadable");
  if (!replace) return notify(`foreign_${name}`, words, [keep]);
  notify(`saved_${name}`, `${words} ${say("saved_blocked")}`, [
    keep,
    [say("saved_replace"), replace],
  ]);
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
