// Checks the thread again whenever asked. An answer that is out of date is never used.

import { call } from "./api.js";
import { announce } from "./dom.js";
import { profile } from "./profile/store.js";
import { say } from "./setup.js";
import { isEmpty, thread } from "./thread/store.js";
import { stopWaiting, wait } from "./waiting.js";

let underWay = new AbortController();
let latest = Promise.resolve(null);

/** The thread and the profile, as the calls take them. */
export function request() {
  const { parts, corrections } = thread();
  return { text: parts.map(({ text }) => text), corrections, profile: profile() };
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
  const answer =
    signal.aborted || (await call("review", request(), signal).catch((error) => error));
  if (signal.aborted) return latest;
  stopWaiting("check");
  announce("reviewed", answer);
  return answer instanceof Error ? null : answer;
}

/** Resolves to the review of the thread as it now stands, or to null if there is none. */
export const latestReview = () => latest;
