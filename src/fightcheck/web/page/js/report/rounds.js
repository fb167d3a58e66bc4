// The picture of a fight, round by round. Any total opens into its terms and their rules.

import { h } from "../dom.js";
import { disclosure } from "../forms.js";
import { paged } from "../paged.js";
import { number, say, typeset } from "../setup.js";
import { placeInWords } from "../thread/line.js";
import { cited } from "./finding.js";

const ROUNDS_AT_ONCE = 30;
const MOST_PIPS = 6;

export function roundsPicture(fight) {
  const render = (round, index) => roundRow(round, fight.rounds[index - 1], fight);
  const rounds = paged(fight.rounds, ROUNDS_AT_ONCE, render);
  return [h("p.hint", say("rounds_hint")), h("div.rounds", rounds)];
}

function roundRow(round, before, fight) {
  const cells = fight.fighters.map(({ name }) => fighterCell(name, round, before, fight));
  return h(
    `section.round.${round.state}`,
    h(
      "header",
      h("h4", say("round", { number: round.number })),
      round.state !== "played" && h("span.tag.doubt", say(`round_${round.state}`)),
      h("span.hint", round.standing),
      h("p", typeset(round.outcome)),
    ),
    h("div.cells", cells),
    round.reasons.map(({ text }) => h("p.hint.reason", typeset(`${text}.`))),
    round.tellings.map(telling),
  );
}

/** What the story says of a round stands beside its outcome, for her to compare. */
const telling = (quote) =>
  h("p.telling", say("report.telling", { where: placeInWords(quote), text: quote.text }));

function fighterCell(name, round, before, fight) {
  const rolls = round.rolls.filter((roll) => roll.fighter === name);
  const actions = round.actions.filter(({ fighter }) => fighter === name);
  const counter = ([id, value]) =>
    counterChip(fight.counter_labels[id], value, before?.counters[name]?.[id] ?? 0);
  return h(
    "div.cell",
    h("div.who", h("b", name), Object.entries(round.counters[name] ?? {}).map(counter)),
    rolls.map((roll) => disclosure(`roll.${roll.state}`, sum(roll), () => terms(roll, fight))),
    actions.map(({ label: what }) => h("p.hint", say("declared", { what }))),
  );
}

/** Small counts are pips, of which those won in this round stand out. */
function counterChip(label, value, before) {
  if (value === 0 && before === 0) return null;
  const pip = (_, index) => h(index < before ? "i.pip" : "i.pip.new");
  const pips = value > 0 && value <= MOST_PIPS && Array.from({ length: value }, pip);
  return h("span.counter", `${label}: ${number(value)}`, pips);
}

const signed = (value) => number(value, { signDisplay: "always" });
const face = (value) => (value === null ? "?" : number(value));

/** Dice that are only compared with each other are shown with no total. */
const hasTotal = ({ summed, terms }) => summed || terms.length === 0;

function sum(roll) {
  const { label, state, terms, total, written } = roll;
  const chip = ({ kind, label, value }) =>
    kind === "bonus"
      ? value !== 0 && h("span.bonus", { title: label }, value === null ? "+?" : signed(value))
      : h(`span.die.${value === null ? "owed" : kind}`, { title: label }, face(value));
  const remark =
    state === "wrong" && roll.summed && written !== null && written !== total
      ? say("report.roll_written", { total: number(written) })
      : state !== "right" && say(`report.roll_${state}`);
  return [
    h("span.label", label),
    h("span.terms", terms.map(chip), hasTotal(roll) && h("b.total", face(total))),
    remark && h("span.remark", remark),
  ];
}

function terms(roll, fight) {
  const citation = (rule, index) => {
    const isLastOfItsRule = rule !== roll.terms[index + 1]?.rule;
    return isLastOfItsRule && fight.rules[rule] && h("small", cited(fight.rules[rule]));
  };
  const row = ({ kind, label, value, rule }, index) => [
    h("dt", label, citation(rule, index)),
    h("dd", kind === "bonus" && value !== null ? signed(value) : face(value)),
  ];
  const totals = [
    [h("dt", h("b", say("report.column_total"))), h("dd", h("b", face(roll.total)))],
    roll.written !== null && [h("dt", say("report.written")), h("dd", number(roll.written))],
  ];
  return h(
    "div.breakdown",
    h("dl", roll.terms.map(row), hasTotal(roll) && totals),
    roll.terms.length === 0 && roll.state === "right" && h("p.hint", say("total_only")),
  );
}
