// Checks the thread again whenever asked. An answer that is out of date is never used.

import { call } from "./api.js";
import { announce } from "./dom.js";
import { journalEntries } from "./journal/store.js";
import { profile } from "./profile/store.js";
import { loadOwnSystem } from "./profile/systems.js";
import { say } from "./setup.js";
import { isEmpty, isExample, thread } from "./thread/store.js";
import { stopWaiting, wait } from "./waiting.js";

let underWay = new AbortController();
let latest = Promise.resolve(null);

/** The thread as the calls take it. An example brings settings that beat the profile's. */
export function request() {
  const { parts, corrections, date, example } = thread();
  const settings = example ? underExample(profile(), example) : profile();
  return { text: parts.map(({ text }) => text), corrections, date, profile: settings };
}

function underExample({ format, spec, system, rulings, dice_codes: scheme }, { settings }) {
  const own = { format, spec, system, dice_codes: scheme };
  return { ...own, ...settings, rulings: { ...rulings, ...settings.rulings } };
}

/** Announces `reviewed`, with the review or an Error. `pause` lets her type on. */
export function check(pause = 0) {
  underWay.abort();
  underWay = new AbortController();
  latest = isEmpty() ? Promise.resolve(null) : review(pause, underWay.signal);
  if (isEmpty()) stopWaiting("check");
}

async function review(pause, signal) {
  wait("check", say("checking"));
  await new Promise((resolve) => setTimeout(resolve, pause));
  const answer = signal.aborted || (await ask(signal).catch((error) => error));
  if (signal.aborted) return latest;
  stopWaiting("check");
  announce("reviewed", answer);
  return answer instanceof Error ? null : answer;
}

/** The journal's fights matter to this one only by what they left on sheets. */
async function ask(signal) {
  const [entries] = await Promise.all([isExample() ? [] : journalEntries(), loadOwnSystem()]);
  const journal = entries.map(({ fight }) => fight).filter(({ carried }) => carried.length > 0);
  return call("review", { ...request(), journal }, signal);
}

/** Resolves to the review of the thread as it now stands, or to null if there is none. */
export const latestReview = () => latest;
