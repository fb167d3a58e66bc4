// The profile's sheets: each can be edited or removed, and a new one can be started.

import { button, h } from "../dom.js";
import { disclosure, field, form } from "../forms.js";
import { say } from "../setup.js";
import { answerable } from "./answering.js";
import { withFighter, withLines } from "./changes.js";
import { sheetForm, sheetInWords } from "./sheet.js";
import { profile } from "./store.js";
import { allLines, linesFor } from "./systems.js";

export function fighters() {
  const entries = Object.entries(profile().fighters ?? {});
  return [
    h("h3", say("sheets")),
    entries.length ? h("ul.entries", entries.map(fighter)) : h("p.hint", say("no_sheets")),
    answerable(newFighter),
  ];
}

function fighter([name, entry]) {
  const key = `profile sheet ${name}`;
  const summary = h("div", h("b", name), h("p.hint", sheetInWords(entry, allLines())));
  const edit = (save) => sheetForm(key, name, linesFor(entry), save);
  const remove = (save) =>
    button(say("remove"), () => save(withFighter(name, null), "step_sheet_removed"), "quiet");
  return h(
    "li",
    disclosure("ask", summary, () => h("div.stack", answerable(edit)), { key }),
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
