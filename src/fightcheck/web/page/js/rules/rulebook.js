// A system's rules, tables and rulings, as rules/rulebook.py puts them into words.

import { call } from "../api.js";
import { h } from "../dom.js";
import { profile } from "../profile/store.js";
import { cited } from "../report/finding.js";
import { say, typeset } from "../setup.js";

export async function rulebook(system) {
  const book = await call("rules", { system, profile: profile() });
  const pairs = (items) =>
    table(
      null,
      items.map(({ label, text }) => [label, text]),
    );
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
    section(say("rulebook.actions"), book.actions, (actions) =>
      h("p", actions.map(({ label }) => label).join(", ")),
    ),
    section(say("sheet"), book.sheet, (lines) => lines.map(line)),
    section(say("rulebook.terms"), book.terms, (lines) => lines.map(line)),
    section(say("rulebook.rulings"), book.rulings, (rulings) => rulings.map(ruling)),
  ];
}

const section = (title, items, draw) => items.length > 0 && [h("h3.capital", title), draw(items)];

function table(head, rows) {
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

function line({ label, traits, options }) {
  const names = options.map((option) => option.label).join(", ");
  if (!traits.length) return h("p", h("b", label), names && `: ${names}`);
  return [
    h("h4", label),
    table(
      traits,
      options.map((option) => [option.label, ...option.traits]),
    ),
  ];
}

function ruling({ id, question, readings, default: usual }) {
  const fixed = profile().rulings?.[id];
  const tag = say(fixed ? "rulebook.by_profile" : "rulebook.by_default");
  const reading = ([key, text]) =>
    h("li", key === (fixed ?? usual) ? [h("b", text), ` ${tag}`] : text);
  return h("div", h("p", question), h("ul.updates", Object.entries(readings).map(reading)));
}
