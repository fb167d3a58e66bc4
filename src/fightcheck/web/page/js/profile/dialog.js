// The whole forum profile, to look through, change, export and import.

import { button, fill, h } from "../dom.js";
import { pickFile } from "../files.js";
import { chosen, field, select } from "../forms.js";
import { openDialog, outcomeArea, showOutcome } from "../notices.js";
import { say, setup } from "../setup.js";
import { showUndo } from "../undo.js";
import { answerable } from "./answering.js";
import { calibration, schemeInWords } from "./calibration.js";
import { emptied, withRuling, withSettings } from "./changes.js";
import { fighters } from "./fighters.js";
import { forumHistory } from "./history.js";
import { importProfile } from "./importing.js";
import { changeProfile, exportProfile, profile, profileTimeline } from "./store.js";
import { loadOwnSystem, systems, systemsInUse } from "./systems.js";

const [undoing, entries] = [h("div.row.undoing"), h("div.stack")];

profileTimeline.addEventListener("change", () => entries.closest("dialog[open]") && redrawLoaded());

export function openProfile() {
  const output = outcomeArea();
  const show = (work) => showOutcome(output, work);
  const load = (file) => show(() => importProfile(file));
  redrawLoaded();
  openDialog(
    say("profile_title"),
    h("p.hint", say("profile_hint")),
    h(
      "div.row",
      button(say("export"), () => show(exportProfile)),
      button(say("import"), () => pickFile(load)),
      button(say("reset"), () => show(() => changeProfile(emptied, "step_reset"))),
    ),
    output,
    undoing,
    entries,
  );
}

/** The lines of a forum's own spec may take a while to come, and the rest need not wait. */
async function redrawLoaded() {
  redraw();
  if (await loadOwnSystem().catch(() => false)) redraw();
}

function redraw() {
  const settingsOf = () => [...entries.querySelectorAll("select:not(form *)")];
  const focused = settingsOf().find((each) => each === document.activeElement)?.name;
  showUndo(undoing, profileTimeline);
  fill(entries, settings(), fighters(), rulings(), forumHistory());
  settingsOf()
    .find(({ name }) => name === focused)
    ?.focus();
}

/** A refused choice is taken back, so that the list always shows what the profile holds. */
function setting(label, name, options, value, change) {
  return answerable((save) => {
    const onchange = async () => {
      if (!(await save(change(chosen(control))))) control.value = JSON.stringify(value ?? null);
    };
    const control = select(options, value, { name, onchange });
    return field(label, control);
  });
}

function settings() {
  const of = (name, unset, options) =>
    setting(say(name), name, [[null, unset], ...options], profile()[name], (value) =>
      withSettings({ [name]: value }),
    );
  const titles = systems().map(({ id, title }) => [id, title]);
  const schemes = setup.schemes.map((id) => [id, schemeInWords(id)]);
  return [
    of("system", say(profile().spec ? "spec" : "system_auto"), titles),
    of("dice_codes", say("not_confirmed"), schemes),
    calibration("profile"),
  ];
}

function rulings() {
  const fixed = profile().rulings ?? {};
  const ruling = ({ id, question, readings }) =>
    setting(question, id, [[null, say("not_decided")], ...readings], fixed[id], (reading) =>
      withRuling(id, reading),
    );
  return systemsInUse()
    .filter(({ rulings }) => rulings.length > 0)
    .map(({ title, rulings }) => [h("h3", say("rulings_of", { title })), rulings.map(ruling)]);
}
