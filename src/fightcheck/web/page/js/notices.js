// Tells the moderator things: a notice stays in view until it is dealt with, a toast passes.

import { button, byId, fill, h, icon } from "./dom.js";
import { say } from "./setup.js";

const TOAST_MILLISECONDS = 8000;
const notices = new Map();
const [dialog, toastPlace] = [byId("dialog"), byId("toast")];

/** `actions` are [label, function] pairs. A new notice replaces the last one on its topic. */
export function notify(topic, text, actions = []) {
  dismiss(topic);
  const buttons = [...actions, [say("close"), () => dismiss(topic)]];
  const notice = h(
    "div.notice.doubt",
    icon("warning"),
    h("p", text),
    h(
      "div.row",
      buttons.map(([label, act]) => button(label, act)),
    ),
  );
  notices.set(topic, notice);
  byId("notices").append(notice);
}

export function dismiss(topic) {
  notices.get(topic)?.remove();
  notices.delete(topic);
}

/** `action` is a [label, function] pair. Gives a function that takes this toast away. */
export function toast(text, [label, act] = []) {
  const words = h("span", text);
  const hide = () => words.isConnected && fill(toastPlace);
  const hideAndAct = () => {
    hide();
    act();
  };
  fill(toastPlace, words, act && button(label, hideAndAct, "quiet"));
  setTimeout(hide, TOAST_MILLISECONDS);
  return hide;
}

const latestWork = new WeakMap();

/**
 * Shows in `output` that `work` is under way, and then what it gives or why it failed, unless
 * later work has taken `output` over. Resolves to whether it went well.
 */
export async function showOutcome(output, work) {
  const own = Symbol();
  const isLatest = () => latestWork.get(output) === own;
  latestWork.set(output, own);
  fill(output, h("p.hint", say("working")));
  try {
    const outcome = await work();
    if (isLatest()) fill(output, outcome);
    return true;
  } catch (error) {
    if (isLatest()) fill(output, problem(error.message)).scrollIntoView({ block: "nearest" });
    return false;
  }
}

export const problem = (text) => h("p.problem.error", icon("error"), h("span", text));

export function progressOf(words, done, total) {
  return h("label.field", h("span", words), h("progress", { value: done, max: total }));
}

export const outcomeArea = () => h("div.outcome", { role: "status" });

/** An open dialog covers all else, so the toast and the notices move into it. */
export function openDialog(title, ...body) {
  const heading = h("h2", { id: "dialog-title" }, title);
  const header = h("header", heading, button(say("close"), closeDialog, "quiet"));
  fill(dialog, header, byId("notices"), h("div.stack", body), toastPlace);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

export function closeDialog() {
  dialog.close();
  byId("notices-place").append(byId("notices"));
  document.body.append(toastPlace);
}

dialog.addEventListener("close", () => dialog.open || closeDialog());
