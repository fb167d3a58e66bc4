// One finding: what is wrong, where, what would be right, and by which rule.

import { announce, button, h, icon } from "../dom.js";
import { paged } from "../paged.js";
import { say, typeset } from "../setup.js";
import { openBox } from "../thread/box.js";
import { dateField } from "./keeping.js";
import { question } from "./questions.js";

const PLACES_AT_ONCE = 3;
const SHORT_COMPARISON = 20;
const MENDED_IN_THE_THREAD = ["unread", "undeclared", "unclear-name"];

export function findingCard(finding, number, fight, thread) {
  const { severity, message, rounds, changes_result: changesResult } = finding;
  const place = (row) => {
    const onclick = () => announce("show-row", row);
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
    facts(finding, fight),
    finding.question && question(finding, fight),
    remedy(finding, thread.rowsOf(number), thread),
  );
}

/** What the thread itself lacks or hides is mended in the thread. */
function remedy({ code }, [row], thread) {
  const offer = (label, act) => h("div.row", button(label, act));
  if (code === "missing-posts") return offer(say("add_page"), () => openBox());
  if (code === "not-carried") return offer(say("open_journal"), () => announce("open-journal"));
  if (code === "date-assumed") return dateField();
  const isMended = MENDED_IN_THE_THREAD.includes(code) && row !== undefined;
  return isMended && offer(say("correct"), () => thread.open(row));
}

function roundsInWords(rounds) {
  const list = rounds.length > 6 ? `${rounds.slice(0, 6).join(", ")}…` : rounds.join(", ");
  return say(rounds.length > 1 ? "report.rounds" : "report.round", { number: list, numbers: list });
}

function comparison({ severity, written, expected }) {
  const cell = (look, label, value) =>
    value !== null && h(`div.${look}`, h("dt", label), h("dd", typeset(value)));
  if (written === null && expected === null) return null;
  const short = `${written}${expected}`.length <= SHORT_COMPARISON;
  return h(
    short ? "dl.comparison.short" : "dl.comparison",
    cell("written", say("report.written"), written),
    cell("expected", say(severity === "error" ? "report.expected" : "report.supposed"), expected),
  );
}

function facts(finding, { rules = {} } = {}) {
  const isOfOneRound = finding.reasons.every(({ round }) => `${round}` === `${finding.rounds}`);
  const reason = ({ round, text }) =>
    isOfOneRound ? `${text}.` : say("report.reason_of_round", { number: round, text: `${text}.` });
  const citations = [finding.citation, ...finding.rules.map((id) => rules[id])].filter(Boolean);
  const distinct = new Map(citations.map((citation) => [citation.text, citation]));
  const worded = (...texts) => texts.filter(Boolean).map(typeset);
  const rows = [
    [say("report.working"), worded(finding.working)],
    [say("report.cause"), worded(finding.cause)],
    [say("report.reason"), worded(...finding.reasons.map(reason))],
    [say("report.effect"), worded(finding.effect)],
    [say("report.rule"), [...distinct.values()].map(cited)],
    [say("report.advice"), worded(finding.advice)],
  ].filter(([, values]) => values.length > 0);
  const row = ([label, values]) => [
    h("dt", label),
    h(
      "dd",
      values.map((each) => h("p", each)),
    ),
  ];
  return rows.length > 0 && h("dl.facts", rows.map(row));
}

export const cited = ({ text, source }) => [
  typeset(text),
  source ? [" ", h("cite", source)] : null,
];
