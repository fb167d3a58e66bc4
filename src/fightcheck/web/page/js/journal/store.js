// The journal of checked fights. An entry is {thread, index, fight, stamp}: the thread as the calls
// take it, which of its fights this is, and that fight as checked under the profile of `stamp`.

import { call } from "../api.js";
import { announce } from "../dom.js";
import { toast } from "../notices.js";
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

/** The fight takes the place of its earlier copies. */
export async function keepFight({ text, corrections, date }, index, fight) {
  const entry = { thread: { text, corrections, date }, index, fight, stamp: stamp() };
  const entries = await journalEntries();
  const journal = entries.map((each) => each.fight);
  const { copies } = await call("copies", { checked: fight, journal });
  const earlier = copies.map((at) => entries[at]);
  const done = say(earlier.length ? "journal_renewed" : "journal_added");
  await exchangeWithUndo(earlier, [entry], done);
}

export const removeEntry = (entry) => exchangeWithUndo([entry], [], say("journal_removed"));

async function exchangeWithUndo(going, coming, done) {
  await exchange(going, coming);
  toast(done, [say("undo"), () => exchange(coming, going).catch(({ message }) => toast(message))]);
}

/** Nothing goes until what comes has been kept. */
async function exchange(going, coming) {
  const kept = new Map(coming.map((entry) => [entry.fight.key, entry]));
  await shelf.keep(...kept);
  for (const { fight } of going) if (!kept.has(fight.key)) await shelf.remove(fight.key);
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
  await exchange([], added);
  return added.length;
}
