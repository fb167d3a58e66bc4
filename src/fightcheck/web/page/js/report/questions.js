// A finding's question, answered in place. Each answer is a change to the forum profile.

import { announce, button, h } from "../dom.js";
import { disclosure } from "../forms.js";
import { answerable } from "../profile/answering.js";
import { calibration } from "../profile/calibration.js";
import { withAlias, withRuling } from "../profile/changes.js";
import { sheetForm } from "../profile/sheet.js";
import { rulingOf, systemOf } from "../profile/systems.js";
import { say } from "../setup.js";
import { isExample } from "../thread/store.js";

const QUESTIONS = { sheet, alias, ruling, dice_codes: diceCodes };
const OF_SHEETS = ["sheet", "alias"];

const answered = () => announce("answered");

export function question(finding, fight) {
  if (isExample() && OF_SHEETS.includes(finding.question.kind)) return null;
  const ask = (answer) => QUESTIONS[finding.question.kind](finding, fight, answer);
  return h("div.question", answerable(ask, answered));
}

function sheet({ question: { subject } }, fight, answer) {
  const key = `question sheet ${subject}`;
  const known = fight.fighters.find(({ name }) => name === subject)?.sheet;
  const form = () => sheetForm(key, subject, systemOf(fight.system).lines, answer, known);
  return disclosure("ask", say("ask_sheet", { name: subject }), form, { key });
}

function alias({ question: { subject, options } }, _, answer) {
  const same = (name) => button(say("same_as", { name }), () => answer(withAlias(name, subject)));
  return choices(say("ask_alias", { name: subject }), options.map(same));
}

/** Only a ruling on which the verdict waits is asked outright. */
function ruling({ question: { subject, options }, severity }, _, answer) {
  const { question, readings } = rulingOf(subject);
  const offered = readings.filter(([id]) => !options.length || options.includes(id));
  const choose = ([id, text]) => button(text, () => answer(withRuling(subject, id)));
  const body = () => choices(question, offered.map(choose));
  return severity === "note" ? disclosure("ask", say("ask_ruling"), body) : body();
}

function diceCodes() {
  return calibration("question", answered);
}

const choices = (title, buttons) => h("fieldset", h("legend", title), h("div.choices", buttons));
