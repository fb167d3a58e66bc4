// A system's rules, tables and rulings, as rules/rulebook.py puts them into words.

import { call } from "../api.js";
import { bullets, h } from "../dom.js";
import { profile } from "../profile/store.js";
import { cited } from "../report/finding.js";
import { say, typeset } from "../setup.js";

export async function rulebook(system) {
  const book = await call("rules", { system, profile: profile() });
  return [
    section(say("rulebook.heading"), book.rules, (rules) =>
      h(
        "ol.rules",
        rules.map((rule) => h("li", cited(rule))),
      ),
    ),
    book.tables.map(({ label, rows, note }) => [
      section(label, rows, pairs),
      note && h("p.hint", note),
    ]),
    section(say("rulebook.rolls"), book.rolls, pairs),
    section(say("rulebook.counters"), book.counters, pairs),
    section(say("rulebook.actions"), book.actions, labels),
    section(say("rulebook.results"), book.results, labels),
    section(say("sheet"), book.sheet, (lines) => lines.map(line)),
    section(say("rulebook.terms"), book.terms, (lines) => lines.map(line)),
    section(say("rulebook.rulings"), book.rulings, (rulings) => rulings.map(ruling)),
  ];
}

const section = (title, items, draw) => items.length > 0 && [h("h3.capital", title), draw(items)];

const labels = (items) => h("p", items.map(({ label }) => label).join(", "));

const pairs = (items) => table(items.map(({ label, text }) => [label, text]));

function table(rows, head) {
  const row = ([first, ...rest]) =>
    h(
      "tr",
      h("th", { scope: "row" }, first),
      rest.map((each) => h("td", typeset(each))),
    );
  const heading =
    head &&
    h(
      "thead",
      h(
        "tr",
        h("td"),
        head.map((each) => h("th", { scope: "col" }, each)),
      ),
    );
  return h("div.table", h("table", heading, h("tbody", rows.map(row))));
}

/** What a file would say for «да или нет», in brackets, is of no use on the page. */
function line({ label, text, traits, options }) {
  const rows = options.map((option) => [option.label, ...option.traits]);
  return [
    h("p.capital", h("b", label), `: ${text.replace(say("rulebook.flag"), say("flag"))}`),
    options.length > 0 && (traits.length ? table(rows, traits) : labels(options)),
  ];
}

function ruling({ id, question, readings, default: usual }) {
  const fixed = profile().rulings?.[id];
  const tag = say(fixed ? "rulebook.by_profile" : "rulebook.by_default");
  const reading = ([key, text]) => (key === (fixed ?? usual) ? [h("b", text), ` ${tag}`] : text);
  return h("div", h("p", question), bullets(Object.entries(readings).map(reading)));
}
