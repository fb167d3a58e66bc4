// One finding: what is wrong, where, what would be right, and by which rule.

import { h, icon } from "./dom.js";
import { paged } from "./paged.js";
import { question } from "./questions.js";
import { say, typeset } from "./setup.js";

const PLACES_AT_ONCE = 3;
const SHORT_COMPARISON = 20;

export function findingCard(finding, number, fight, thread) {
  const { severity, message, rounds, changes_result: changesResult } = finding;
  const place = (row) => {
    const onclick = () => dispatchEvent(new CustomEvent("show-row", { detail: row }));
    const attributes = { type: "button", title: say("show_line"), onclick };
    return h("button.place", attributes, thread.excerpt(row, number));
  };
  return h(
    `article.finding.${severity}`,
    { id: `finding-${number}`, tabindex: -1, "data-code": finding.code },
    h(
      "header",
      icon(severity),
      h("strong", say(`report.${severity}`)),
      rounds.length > 0 && h("span.hint", roundsInWords(rounds)),
      changesResult &&
        h("span.tag", say(severity === "error" ? "changes_result" : "may_change_result")),
    ),
    h("p.message", typeset(message)),
    paged(thread.rowsOf(number), PLACES_AT_ONCE, place),
    comparison(finding),
    facts(finding),
    finding.question && question(finding, fight),
  );
}

function roundsInWords(rounds) {
  const list = rounds.length > 6 ? `${rounds.slice(0, 6).join(", ")}…` : rounds.join(", ");
  return say(rounds.length > 1 ? "report.rounds" : "report.round", { number: list, numbers: list });
}

function comparison({ written, expected }) {
  const cell = (key, value) =>
    value !== null && h(`div.${key}`, h("dt", say(`report.${key}`)), h("dd", typeset(value)));
  if (written === null && expected === null) return null;
  const short = `${written}${expected}`.length <= SHORT_COMPARISON;
  const cells = [cell("written", written), cell("expected", expected)];
  return h(short ? "dl.comparison.short" : "dl.comparison", cells);
}

function facts({ working, cause, effect, citation }) {
  const row = (key, value) => [h("dt", say(`report.${key}`)), h("dd", value)];
  const rows = Object.entries({ working, cause, effect })
    .filter(([, text]) => text)
    .map(([key, text]) => row(key, typeset(text)));
  if (citation) rows.push(row("rule", cited(citation)));
  return rows.length > 0 && h("dl.facts", rows);
}

export const cited = ({ text, source }) => [
  typeset(text),
  source ? [" ", h("cite", source)] : null,
];
