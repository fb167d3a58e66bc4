// Tells the moderator things: a notice stays until it is dealt with, a toast passes.

import { button, byId, fill, h, icon } from "./dom.js";
import { say } from "./setup.js";

const TOAST_MILLISECONDS = 8000;
const notices = new Map();
let toastTimer;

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

export function toast(text, undo) {
  const hide = () => fill(byId("toast"));
  const takeBack = () => {
    hide();
    undo();
  };
  fill(byId("toast"), h("span", text), undo ? button(say("undo"), takeBack, "quiet") : null);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hide, TOAST_MILLISECONDS);
}

/** Shows in `output` that `work` is under way, and then what it gives or why it failed. */
export async function showOutcome(output, work) {
  fill(output, h("p.hint", say("working")));
  try {
    fill(output, await work());
  } catch (error) {
    fill(output, h("p.problem.error", icon("error"), h("span", error.message)));
  }
}

export const outcomeArea = () => h("div.outcome", { role: "status" });

export function openDialog(title, ...body) {
  const dialog = byId("dialog");
  const close = button(say("close"), () => dialog.close(), "quiet");
  const heading = h("h2", { id: "dialog-title" }, title);
  fill(dialog, h("header", heading, close), h("div.stack", body));
  if (!dialog.open) dialog.showModal();
}
