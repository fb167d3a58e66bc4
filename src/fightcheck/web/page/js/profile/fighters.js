// The profile's sheets: each can be edited or removed, and a new one can be started.

import { button, h } from "../dom.js";
import { disclosure, field, form } from "../forms.js";
import { say } from "../setup.js";
import { answerable } from "./answering.js";
import { inOrder, withFighter, withLines, withoutLinesOf } from "./changes.js";
import { historyOf, sheetEditor } from "./history.js";
import { sheetInWords } from "./sheet.js";
import { entryOf, profile } from "./store.js";
import { allLines, linesFor } from "./systems.js";

export function fighters() {
  const stages = [profile(), ...(profile().history ?? [])];
  const names = [...new Set(stages.flatMap(({ fighters = {} }) => Object.keys(fighters)))];
  return [
    h("h3", say("sheets")),
    names.length ? h("ul.entries", names.map(fighter)) : h("p.hint", say("no_sheets")),
    answerable(newFighter),
  ];
}

function fighter(name) {
  const latest = Object.assign({}, entryOf(name), ...historyOf(name).map(({ sheet }) => sheet));
  const lines = linesFor(latest);
  const key = `profile sheet ${name}`;
  const summary = h("div", h("b", name), h("p.hint", sheetInWords(latest, allLines())));
  const removed = inOrder(withFighter(name, null), withoutLinesOf(name));
  const remove = (save) =>
    button(say("remove"), () => save(removed, "step_sheet_removed"), "quiet");
  return h(
    "li",
    disclosure("ask", summary, () => sheetEditor(key, name, lines), { key }),
    answerable(remove),
  );
}

function newFighter(save) {
  const name = h("input", { name: "fighter", required: true, pattern: ".*\\S.*" });
  return form(
    "new fighter",
    () => save(withLines(name.value.trim(), {})),
    h("div.row.inline", field(say("new_fighter"), name), h("button", say("add"))),
  );
}
