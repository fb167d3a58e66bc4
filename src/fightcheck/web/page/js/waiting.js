// Shows that something is under way and for how long, and says so when it seems to hang.

import { button, byId, fill, h, on } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { say } from "./setup.js";
import { failure } from "./transport.js";

const PATIENCE_SECONDS = 30;

/** What is being waited for, by its kind. Of these, the first that is under way is shown. */
const waits = { forum: null, python: null, check: null };
let startAgain;

/** `restart` gives up what is under way, and tries again. */
export function showWaiting(restart) {
  startAgain = restart;
  setInterval(draw, 1000);
  on("python", ({ share, failed }) => {
    dismiss("python");
    if (failed) notify("python", say(failure), [[say("retry"), restart]]);
    if (failed || share === 1) stopWaiting("python");
    else wait("python", say("loading"), share);
    if (waits.check) waits.check.since = Date.now();
  });
}

/** Each call is a sign of life. Without a `share` that is done, the seconds are counted. */
export function wait(kind, words, share) {
  waits[kind] = { words, share, since: Date.now() };
  draw();
}

export function stopWaiting(kind) {
  waits[kind] = null;
  draw();
}

function draw() {
  const { words, share, since } = Object.values(waits).find(Boolean) ?? {};
  const seconds = Math.floor((Date.now() - since) / 1000);
  const counted = share === undefined;
  byId("waiting").hidden = !words || (counted && seconds < 1);
  byId("waiting-words").textContent = counted ? say("seconds", { words, seconds }) : words;
  if (counted) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
  const hung = byId("hung");
  if (!(seconds >= PATIENCE_SECONDS)) fill(hung);
  else if (!hung.firstChild)
    fill(hung, h("p", say("hung")), button(say("start_again"), startAgain));
}
