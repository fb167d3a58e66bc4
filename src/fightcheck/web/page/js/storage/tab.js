// What belongs to one tab and outlives its reload: the thread, and the steps that can be undone.
// A new tab starts from a copy of the one that was used last.

import { Shelf } from "./shelf.js";
import { attempt, warnOfNoRoom, withdrawWarning } from "./trouble.js";

const KEPT_TABS = 20;
const POINTER = "fightcheck.tab";

const isThread = (thread) => Array.isArray(thread?.parts) && Array.isArray(thread.corrections);
const shelf = new Shelf("tabs", (value) => isThread(value?.thread) && Boolean(value.steps));

export const tab = { thread: { parts: [], corrections: [] }, steps: {} };
let key = `${Date.now()}-${Math.random()}`;

export async function loadTab() {
  try {
    const keys = await shelf.keys();
    const own = attempt(() => sessionStorage.getItem(POINTER));
    const source = own ?? keys.at(-1);
    const saved = source && (await shelf.get(source));
    Object.assign(tab, saved);
    // A duplicated tab has the first one's pointer too, so only a reload keeps the record.
    if (saved && own && performance.getEntriesByType("navigation")[0]?.type === "reload") key = own;
    else if (saved) await saveTab();
    const old = keys.slice(0, -KEPT_TABS).filter((each) => each !== key);
    await Promise.all(old.map((each) => shelf.remove(each)));
  } catch {
    warnOfNoRoom("tabs");
  }
}

/** Resolves to whether the browser has kept it. */
export async function saveTab() {
  try {
    await shelf.put([key, tab]);
    sessionStorage.setItem(POINTER, key);
    withdrawWarning("tabs");
    return true;
  } catch {
    warnOfNoRoom("tabs");
    return false;
  }
}
