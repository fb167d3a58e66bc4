// Joins the parts of the page: each change of the thread, profile or language is checked again.

import { call } from "./api.js";
import { check } from "./checking.js";
import { button, byId, fill, on } from "./dom.js";
import { forgetDrafts, ignoreDoubleClicks } from "./forms.js";
import { closeDialog, notify } from "./notices.js";
import { openProfile } from "./profile/dialog.js";
import { loadProfile, profile, profileTimeline } from "./profile/store.js";
import { openOdds } from "./report/odds.js";
import { Results } from "./report/results.js";
import { showBanner } from "./report/verdict.js";
import { lang, say, setup } from "./setup.js";
import { Saved } from "./storage/saved.js";
import { loadTab } from "./storage/tab.js";
import { box, closeBox, isOpen } from "./thread/box.js";
import { giveUpTopic, isExpectingTopic, listenToForum } from "./thread/forum.js";
import { openInstall } from "./thread/install.js";
import { acceptThreads } from "./thread/intake.js";
import { showParts } from "./thread/parts.js";
import { adoptOldPaste, isEmpty, replaceThread, threadTimeline } from "./thread/store.js";
import { privacy, start } from "./transport.js";
import { showWaiting } from "./waiting.js";

const TYPING_PAUSE_MILLISECONDS = 400;
const LANGS = Object.keys(setup.words);

const language = new Saved("lang", lang(), (value) => LANGS.includes(value));
let results = null;

function refresh() {
  document.body.classList.add("stale");
  if (isEmpty()) forgetResults();
  if (!results) showBanner("note", null, say("checking"), say("checking_hint"));
  check(isOpen() ? TYPING_PAUSE_MILLISECONDS : 0);
  showView();
}

function showReview(review) {
  const isNew = !results;
  if (review instanceof Error) {
    forgetResults();
    const retry = button(say("retry"), refresh);
    showBanner("doubt", "warning", say("not_checked"), review.message, retry);
  } else {
    results = new Results(review);
    results.show();
  }
  document.body.classList.remove("stale");
  if (isNew) results?.thread.scrollToFirstFault();
  if (document.activeElement === document.body) byId("verdict").focus({ preventScroll: true });
}

function forgetResults() {
  results = null;
  fill(byId("results"));
  fill(byId("thread"));
}

function showView() {
  if (isEmpty()) document.body.dataset.view = isExpectingTopic() ? "gather" : "start";
  else document.body.dataset.view = isOpen() ? "edit" : "read";
  showParts();
}

/** What she has just done may have changed the verdict, which is at the top. */
function leadToVerdict() {
  scrollTo(0, 0);
  byId("verdict").focus({ preventScroll: true });
}

function showWords() {
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.dataset.say);
  }
  document.title = `${say("title")} · fightcheck`;
  box.placeholder = say("placeholder");
  byId("privacy").textContent = say(privacy);
  const sample = ([id, text]) => button(say(`sample_${id}`), () => replaceThread([{ text }]));
  fill(byId("samples"), Object.entries(setup.samples).map(sample));
}

function switchLanguage() {
  language.save(LANGS.find((each) => each !== lang()));
  document.documentElement.lang = language.value;
  showWords();
  refresh();
}

/** What most visits never need is loaded only when asked for. */
const later = (file, name) => () =>
  import(file).then(
    (module) => module[name](),
    () => notify("module", say("no_module"), [[say("retry"), () => location.reload()]]),
  );

const openRules = later("./rules/dialog.js", "openRules");
const openJournal = later("./journal/dialog.js", "openJournal");

/** A first check also loads the specs and grammars, which can be done before there is a paste. */
function warmUp() {
  const [text] = Object.values(setup.samples);
  call("check", { text, profile: profile() }).catch(() => {}); // A real check will tell of faults.
}

document.documentElement.lang = language.load();
showWaiting(() => {
  giveUpTopic();
  start();
  refresh();
});
loadProfile();
await loadTab();
await adoptOldPaste();
await listenToForum();

ignoreDoubleClicks();
acceptThreads();
profileTimeline.addEventListener("change", refresh);
threadTimeline.addEventListener("change", () => {
  refresh();
  if (!isOpen() && !document.activeElement.closest("#undoing, .keeping")) leadToVerdict();
});
byId("open-install").addEventListener("click", openInstall);
byId("open-rules").addEventListener("click", openRules);
byId("open-journal").addEventListener("click", openJournal);
byId("open-odds").addEventListener("click", openOdds);
byId("open-profile").addEventListener("click", openProfile);
byId("switch-lang").addEventListener("click", switchLanguage);
byId("close-box").addEventListener("click", closeBox);
on("view", showView);
on("journal", refresh);
on("open-journal", openJournal);
on("reviewed", showReview);
on("other-thread", () => {
  forgetResults();
  forgetDrafts();
});
on("answered", () => {
  closeDialog();
  leadToVerdict();
});
on("show-finding", (number) => {
  closeDialog();
  results.leadTo(number);
});
on("show-row", (index) => {
  closeDialog();
  closeBox();
  results.thread.leadTo(index);
});

showWords();
refresh();
if (isEmpty()) warmUp();
