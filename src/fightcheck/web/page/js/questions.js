// A finding's question, answered in place. Each answer is a change to the forum profile.

import { calibration } from "./calibration.js";
import { button, byId, disclosure, h } from "./dom.js";
import { outcomeArea, showOutcome, toast } from "./notices.js";
import { changeProfile, withAlias, withRuling } from "./profile.js";
import { say, systemOf, systems } from "./setup.js";
import { sheetForm } from "./sheet.js";

const QUESTIONS = { sheet, alias, ruling, dice_codes: diceCodes };

export function question({ question: asked, severity }, fight) {
  const ask = (answer) => QUESTIONS[asked.kind](asked, fight, answer, severity !== "note");
  return h("div.question", answerable(ask));
}

/** Gives `build` the function that saves a change to the profile, and shows how that went. */
export function answerable(build) {
  const output = outcomeArea();
  return [build((change) => showOutcome(output, () => remember(change))), output];
}

async function remember(change) {
  const undo = await changeProfile(change);
  byId("dialog").close();
  toast(say("remembered"), () => changeProfile(undo).catch((error) => toast(error.message)));
}

function sheet({ subject }, fight, answer) {
  const known = fight.fighters.find(({ name }) => name === subject)?.sheet ?? {};
  return disclosure("ask", say("ask_sheet", { name: subject }), () =>
    sheetForm(subject, systemOf(fight.system), known, answer),
  );
}

function alias({ subject, options }, _, answer) {
  const same = (name) => button(say("same_as", { name }), () => answer(withAlias(name, subject)));
  return choices(say("ask_alias", { name: subject }), options.map(same));
}

/** Only a ruling on which the verdict waits is asked outright. */
function ruling({ subject, options }, _, answer, pressing) {
  const { question, readings } = systems()
    .flatMap((system) => system.rulings)
    .find(({ id }) => id === subject);
  const offered = readings.filter(([id]) => !options.length || options.includes(id));
  const choose = ([id, text]) => button(text, () => answer(withRuling(subject, id)));
  const body = () => choices(question, offered.map(choose));
  return pressing ? body() : disclosure("ask", say("ask_ruling"), body);
}

function diceCodes(_asked, _fight, answer) {
  return disclosure("ask", say("ask_dice_codes"), () => calibration(answer));
}

const choices = (title, buttons) => h("fieldset", h("legend", title), h("div.choices", buttons));
