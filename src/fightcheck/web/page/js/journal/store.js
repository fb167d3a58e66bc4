// The journal of checked fights. An entry is {thread, index, fight, stamp}: the thread as the calls
// take it, which of its fights this is, and that fight as checked under the profile of `stamp`.

import { call } from "../api.js";
import { announce } from "../dom.js";
import { profile } from "../profile/store.js";
import { lang, say } from "../setup.js";
import { Shelf } from "../storage/shelf.js";
import { FORMAT, attempt } from "../storage/trouble.js";

const isEntry = (entry) =>
  Array.isArray(entry?.thread?.text) &&
  Number.isInteger(entry.index) &&
  typeof entry.fight?.key === "string" &&
  Array.isArray(entry.fight.carried);

const shelf = new Shelf("journal", isEntry);

/** Where storage is switched off, nothing was ever kept. */
export const journalEntries = () => shelf.values().catch(() => []);

export const isInJournal = async ({ key }) => Boolean(await shelf.get(key).catch(() => null));

/** A fight's key is the same in every copy of it, so a later copy takes the earlier one's place. */
export const keepFight = ({ text, corrections, date }, index, fight) =>
  keepEntries([{ thread: { text, corrections, date }, index, fight, stamp: stamp() }]);

export async function keepEntries(entries) {
  await shelf.keep(...entries.map((entry) => [entry.fight.key, entry]));
  announce("journal");
}

export async function removeEntry({ fight }) {
  await shelf.remove(fight.key);
  announce("journal");
}

export const isStale = (entry) => entry.stamp !== stamp();

/** Checks an entry under the profile as it now stands. Rejects if its fight is no longer found. */
export async function refreshed(entry) {
  const fields = { ...entry.thread, fight: entry.index, profile: profile() };
  const fight = { ...(await call("fight", fields)), key: entry.fight.key };
  const fresh = { ...entry, fight, stamp: stamp() };
  await shelf.put([fight.key, fresh]).catch(() => {}); // It can be worked out again.
  return fresh;
}

/** A short hash of all that a check depends on, besides the thread. */
function stamp() {
  const mix = (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  return [...JSON.stringify([lang(), profile()])].reduce(mix, 0);
}

export const journalFile = async () =>
  JSON.stringify({ format: FORMAT, journal: await shelf.values() });

/** Adds a file's entries to those that are here: all of them, or none. Resolves to their number. */
export async function importJournal(text) {
  const { format, journal } = attempt(() => JSON.parse(text)) ?? {};
  if (format > FORMAT) throw new Error(say("journal_newer"));
  if (format !== FORMAT || !Array.isArray(journal) || !journal.every(isEntry)) {
    throw new Error(say("not_a_journal"));
  }
  const known = new Map((await journalEntries()).map(({ fight }) => [fight.key, fight]));
  const isNews = ({ fight }) => !(known.get(fight.key)?.rounds.length >= fight.rounds?.length);
  const added = journal.filter(isNews).map((entry) => ({ ...entry, stamp: null }));
  await keepEntries(added);
  return added.length;
}
