// What belongs to one tab and outlives its reload: the thread, and the steps that can be undone.
// A new tab starts from a copy of the one that was used last.

import { Shelf } from "./shelf.js";
import { attempt, warnOfNoRoom, withdrawWarning } from "./trouble.js";

const KEPT_TABS = 20;
const INHERITED_STEPS = 5;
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
    else await startRecord();
    const old = keys.slice(0, -KEPT_TABS).filter((each) => each !== key);
    await Promise.all(old.map((each) => shelf.remove(each)));
  } catch {
    warnOfNoRoom("tabs");
  }
}

/** Each step may hold a whole topic, so a copy takes only the last few. */
function startRecord() {
  for (const steps of Object.values(tab.steps)) steps.done = steps.done.slice(-INHERITED_STEPS);
  return saveTab();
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
