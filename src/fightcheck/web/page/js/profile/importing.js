// Loads a profile from a file. What that would drop or overwrite is said first.

import { bullets, button, h } from "../dom.js";
import { readFile } from "../files.js";
import { problem } from "../notices.js";
import { say } from "../setup.js";
import { isSame } from "../storage/timeline.js";
import { answerable } from "./answering.js";
import { without } from "./changes.js";
import { accepted, changeProfile, profile } from "./store.js";
import { rulingOf } from "./systems.js";

/** Resolves to what is left to show: a refusal, a question, or nothing. */
export async function importProfile(file) {
  let incoming;
  try {
    incoming = await accepted(await readFile(file));
  } catch (error) {
    const cause = error.message.replace(/^profile\b/, () => file.name); // Python had only its text.
    return h("div.stack", problem(say("not_imported", { name: file.name })), h("p.hint", cause));
  }
  const lost = losses(profile(), incoming);
  if (!lost.length) return changeProfile(() => incoming, "step_imported");

  const close = () => question.remove();
  const choices = (save) =>
    h(
      "div.row",
      button(say("import_anyway"), () => save(() => incoming, "step_imported"), "primary"),
      button(say("keep_profile"), close),
    );
  const warning = [h("p", say("import_drops")), bullets(lost)];
  const question = h("div.stack", warning, answerable(choices, close));
  return question;
}

function losses(now, next) {
  const differing = (mapping = {}, other = {}) =>
    Object.keys(mapping).filter((key) => !isSame(mapping[key], other[key]));
  const { fighters = {}, rulings, history, ...settings } = now;
  const losesLines = (name) =>
    !next.fighters?.[name] || differing(fighters[name], next.fighters[name]).length > 0;
  const names = Object.keys(fighters).filter(losesLines);
  const entries = without(history, next.history).length;
  return [
    names.length > 0 && `${say("sheets")}: ${names.join(", ")}`,
    entries > 0 && say("history_entries", { count: entries }),
    ...differing(settings, next).map((setting) => say(setting)),
    ...differing(rulings, next.rulings).map((id) => rulingOf(id)?.question ?? id),
  ].filter(Boolean);
}
