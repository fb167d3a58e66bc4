// The whole forum profile, to look through, change, export and import.

import { calibration, schemeInWords } from "./calibration.js";
import { button, chosen, disclosure, field, fill, h, select } from "./dom.js";
import { pickFile } from "./files.js";
import { openDialog, outcomeArea, showOutcome } from "./notices.js";
import * as store from "./profile.js";
import { say, setup, systems } from "./setup.js";
import { sheetInWords } from "./sheet.js";

export function openProfile() {
  const output = outcomeArea();
  const entries = h("div.stack");

  const save = (change, done = "remembered") =>
    showOutcome(output, async () => {
      const undo = await store.changeProfile(change).finally(redraw);
      const takeBack =
        done !== "undone" && button(say("undo"), () => save(undo, "undone"), "quiet");
      return h("p.done", say(done), takeBack);
    });
  const redraw = () => {
    const focused = entries.contains(document.activeElement) && document.activeElement.name;
    fill(entries, settings(save), rulings(save), fighters(save));
    if (focused) entries.querySelector(`[name="${focused}"]`)?.focus();
  };
  const load = (file) => save(store.fromFile(file), "imported");

  redraw();
  openDialog(
    say("profile_title"),
    h("p.hint", say("profile_hint")),
    h(
      "div.row",
      button(say("export"), () => showOutcome(output, store.exportProfile)),
      button(say("import"), () => pickFile(load)),
      button(say("reset"), () => save(store.emptied)),
    ),
    entries,
    output,
  );
}

function setting(label, name, options, value, change) {
  const control = select(options, value, { name, onchange: () => change(chosen(control)) });
  return field(label, control);
}

function settings(save) {
  const of = (key, unset, options) =>
    setting(say(key), key, [[null, say(unset)], ...options], store.profile()[key], (value) =>
      save(store.withSetting(key, value)),
    );
  return [
    of(
      "system",
      "system_auto",
      systems().map(({ id, title }) => [id, title]),
    ),
    of(
      "dice_codes",
      "not_confirmed",
      setup.schemes.map((id) => [id, schemeInWords(id)]),
    ),
    disclosure("ask", say("ask_dice_codes"), () => calibration(save)),
  ];
}

function rulings(save) {
  const { system: only, rulings: fixed = {} } = store.profile();
  const ruling = ({ id, question, readings }) =>
    setting(question, id, [[null, say("not_decided")], ...readings], fixed[id], (reading) =>
      save(store.withRuling(id, reading)),
    );
  return systems()
    .filter(({ id, rulings }) => rulings.length > 0 && id === (only ?? id))
    .map(({ title, rulings }) => [h("h3", say("rulings_of", { title })), rulings.map(ruling)]);
}

function fighters(save) {
  const attributes = systems().flatMap((system) => system.attributes);
  const fighter = ([name, entry]) =>
    h(
      "li",
      h("div", h("b", name), h("p.hint", sheetInWords(entry, attributes))),
      button(say("remove"), () => save(store.withFighter(name, null)), "quiet"),
    );
  const entries = Object.entries(store.profile().fighters ?? {});
  return [
    h("h3", say("sheets")),
    entries.length ? h("ul.entries", entries.map(fighter)) : h("p.hint", say("no_sheets")),
  ];
}
