// Holds the paste, and checks it again whenever it, the profile or the language changes.

import { call } from "./api.js";
import { button, byId, fill } from "./dom.js";
import { notify, toast } from "./notices.js";
import { openOdds } from "./odds.js";
import { acceptThreads } from "./paste.js";
import { openProfile } from "./profile-dialog.js";
import { loadProfile, profile } from "./profile.js";
import { Results, showBanner } from "./results.js";
import { Saved } from "./saved.js";
import { lang, say, setup } from "./setup.js";
import { failure, privacy, whenReady } from "./transport.js";

const TYPING_PAUSE_MILLISECONDS = 400;
const LANGS = Object.keys(setup.words);

const paste = new Saved("paste", "", (value) => typeof value === "string");
const language = new Saved("lang", lang(), (value) => LANGS.includes(value));
let results = null;
let editing = false;
let checking = false;
let wanted = 0;
let typingTimer;

/** One request is under way at a time, and an answer that is out of date is never shown. */
async function check() {
  wanted += 1;
  document.body.classList.add("stale");
  if (!paste.value.trim()) forgetResults();
  if (!results) showBanner("note", null, say("checking"), say("checking_hint"));
  showView();
  if (checking) return;
  checking = true;
  for (let asked = 0; asked !== wanted && paste.value.trim();) {
    asked = wanted;
    const request = { text: paste.value, profile: profile() };
    const review = await call("review", request).catch((error) => error);
    if (asked === wanted) showReview(review, request);
  }
  checking = false;
}

function showReview(review, request) {
  const hadFocus = byId("results").contains(document.activeElement);
  const isNew = !results;
  if (review instanceof Error) {
    forgetResults();
    showBanner("doubt", "warning", say("not_checked"), review.message, button(say("retry"), check));
  } else {
    results = new Results(review, request);
    results.show();
  }
  document.body.classList.remove("stale");
  showView();
  if (isNew) results?.thread.scrollToFirstFault();
  if (hadFocus) byId("verdict").focus({ preventScroll: true });
}

function forgetResults() {
  results = null;
  fill(byId("results"));
}

function showView() {
  const reading = results && !editing;
  document.body.dataset.view = !paste.value.trim() ? "start" : reading ? "read" : "edit";
  byId("edit").textContent = say(reading ? "edit" : "edit_done");
  byId("edit").hidden = !results;
}

function replace(text) {
  const before = paste.value;
  paste.save(text);
  byId("paste").value = text;
  editing = false;
  forgetResults();
  check();
  scrollTo(0, 0);
  byId(text ? "verdict" : "paste").focus({ preventScroll: true });
  if (before.trim() && before !== text) {
    toast(say(text ? "replaced" : "cleared"), () => replace(before));
  }
}

function edit(text) {
  paste.save(text);
  editing = true;
  wanted += 1;
  document.body.classList.add("stale");
  clearTimeout(typingTimer);
  typingTimer = setTimeout(check, TYPING_PAUSE_MILLISECONDS);
}

function setEditing(on) {
  editing = on;
  showView();
  if (on) byId("paste").focus();
}

function showWords() {
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.dataset.say);
  }
  document.title = `${say("title")} · fightcheck`;
  byId("paste").placeholder = say("placeholder");
  byId("privacy").textContent = say(privacy);
  const sample = ([id, text]) => button(say(`sample_${id}`), () => replace(text));
  fill(byId("samples"), Object.entries(setup.samples).map(sample));
}

function switchLanguage() {
  language.save(LANGS.find((each) => each !== lang()));
  document.documentElement.lang = language.value;
  showWords();
  check();
}

async function showLoading() {
  try {
    await whenReady((share) => {
      byId("loading").hidden = false;
      byId("progress").value = share;
    });
  } catch {
    notify("loading", say(failure), [[say("retry"), () => location.reload()]]);
  }
  byId("loading").hidden = true;
}

/** A first check also loads the specs and grammars, which can be done before there is a paste. */
function warmUp() {
  if (paste.value) return;
  const [text] = Object.values(setup.samples);
  call("check", { text, profile: profile() }).catch(() => {}); // A real check will tell of faults.
}

document.documentElement.lang = language.load();
showWords();
loadProfile(check);
byId("paste").value = paste.load() || byId("paste").value;
acceptThreads({ replace, edit });

byId("open-odds").addEventListener("click", openOdds);
byId("open-profile").addEventListener("click", openProfile);
byId("switch-lang").addEventListener("click", switchLanguage);
byId("edit").addEventListener("click", () => setEditing(!editing));
addEventListener("start-over", () => replace(""));
addEventListener("show-finding", ({ detail }) => results.leadTo(detail));
addEventListener("show-row", ({ detail }) => {
  byId("dialog").close();
  setEditing(false);
  results.thread.leadTo(detail);
});

showLoading().then(warmUp);
check();
