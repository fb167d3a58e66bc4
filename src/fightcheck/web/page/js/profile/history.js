// The profile's history: what changed on a sheet, or in the forum's rules, and from which date.

import { button, h } from "../dom.js";
import { disclosure, field, form } from "../forms.js";
import { dateInWords, say, today } from "../setup.js";
import { answerable } from "./answering.js";
import { inOrder, patched, withHistory, withoutLinesOf, withoutRulesOf } from "./changes.js";
import { entered, fields, lineInput, sheetForm, sheetInWords } from "./sheet.js";
import { profile } from "./store.js";
import { rulingOf, systemOf } from "./systems.js";

/** The entries that change a fighter's sheet, each with his part of it as `sheet`. */
export const historyOf = (name) =>
  (profile().history ?? [])
    .filter(({ fighters = {} }) => Object.hasOwn(fighters, name))
    .map((entry) => ({ entry, sheet: entry.fighters[name] }));

/** A fighter's sheet from the very start, and under it its changes. See `sheetForm` for `known`. */
export function sheetEditor(key, name, lines, known, afterwards) {
  const sheet = answerable((save) => sheetForm(key, name, lines, save, known), afterwards);
  return h("div.stack", sheet, sheetHistory(key, name, lines));
}

function sheetHistory(place, name, lines) {
  const change = (summary, key, old) => {
    const body = () =>
      h(
        "div.stack",
        answerable((save) => changeForm(key, name, lines, save, old)),
      );
    return disclosure("ask", summary, body, { key });
  };
  const known = ({ entry, sheet }) => {
    const date = say("since", { date: dateInWords(entry.since) });
    const summary = h("div", date, h("p.hint", sheetInWords(sheet, lines)));
    return change(summary, `${place} ${JSON.stringify(entry)}`, { entry, sheet });
  };
  return h(
    "section.history",
    h("h4", say("history")),
    h("p.hint", say("history_hint")),
    historyOf(name).map(known),
    change(say("add_change"), `${place} change ${historyOf(name).length}`),
  );
}

/** An entry keeps its time of day until its date is changed. */
function changeForm(key, name, lines, save, { entry, sheet = {} } = {}) {
  const value = entry?.since.slice(0, 10) ?? today();
  const date = h("input", { name: "since", type: "date", required: true, value });
  const inputs = lines.map((line) => lineInput(line, sheet[line.id], say("unchanged")));
  const removed = entry ? withoutLinesOf(name, entry) : inOrder();
  const submit = (changed) => {
    const since = entry && date.value === value ? entry.since : date.value;
    const next = patched(sheet, entered(inputs, changed));
    const added = Object.keys(next).length ? [{ since, fighters: { [name]: next } }] : [];
    return save(inOrder(removed, withHistory(added)));
  };
  const remove = button(say("remove_change"), () => save(removed, "step_change_removed"));
  return form(
    key,
    submit,
    field(say("since_label"), date),
    fields(inputs),
    h("div.row", h("button.primary", say("save_change")), entry && remove),
  );
}

/** Changes of the system or of rulings. They come from a profile's file. */
export function forumHistory() {
  const entries = (profile().history ?? []).filter(({ system, rulings }) => system || rulings);
  const ruling = ([id, reading]) => {
    const { question = id, readings = [] } = rulingOf(id) ?? {};
    return `${question} — ${new Map(readings).get(reading) ?? say("not_decided")}`;
  };
  const item = (entry) => {
    const { since, system, rulings = {} } = entry;
    const changes = [
      system && (systemOf(system)?.title ?? system),
      ...Object.entries(rulings).map(ruling),
    ];
    const remove = (save) =>
      button(say("remove"), () => save(withoutRulesOf(entry), "step_change_removed"), "quiet");
    return h(
      "li",
      h(
        "div",
        say("since", { date: dateInWords(since) }),
        changes.map((each) => each && h("p.hint", each)),
      ),
      answerable(remove),
    );
  };
  return entries.length > 0 && [h("h3", say("forum_history")), h("ul.entries", entries.map(item))];
}
