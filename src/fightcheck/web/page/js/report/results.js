// The verdict, and under it each fight with its findings, rounds, sheets and odds.

import { request } from "../checking.js";
import { announce, bullets, byId, fill, h, icon, leadTo } from "../dom.js";
import { disclosure } from "../forms.js";
import { openDialog } from "../notices.js";
import { paged } from "../paged.js";
import { sheetEditor } from "../profile/history.js";
import { sheetInWords, withoutDefaults } from "../profile/sheet.js";
import { systemOf } from "../profile/systems.js";
import { say, typeset } from "../setup.js";
import { ShownThread } from "../thread/shown.js";
import { isExample } from "../thread/store.js";
import { findingCard } from "./finding.js";
import { keeping, updating } from "./keeping.js";
import { fightOdds } from "./odds.js";
import { roundsPicture } from "./rounds.js";
import { LOOKS, resultLine, showVerdict } from "./verdict.js";

const AT_ONCE = 20;
const OPEN_FIGHTS = 3;

export class Results {
  #report;
  #owners;
  #findings;
  #numbers;
  thread;

  constructor({ report, transcript }) {
    this.#report = report;
    this.#findings = [report, ...report.fights].flatMap(({ findings }) => findings);
    this.#owners = [report, ...report.fights].flatMap((each) => each.findings.map(() => each));
    this.#numbers = new Map(this.#findings.map((finding, number) => [finding, number]));
    this.thread = new ShownThread(transcript, this.#findings);
  }

  /** Fights with problems come first. One that was unfolded before an answer stays so after it. */
  show() {
    const report = this.#report;
    const shown = [...document.querySelectorAll(".fight")];
    const wasOpen = new Map(shown.map(({ id, open }) => [id, open]));
    const agrees = (index) => report.fights[index].verdict === "agrees";
    const order = [...report.fights.keys()].sort((one, other) => agrees(one) - agrees(other));
    const fight = (index, rank) => {
      const unfolded = order.length === 1 || (rank < OPEN_FIGHTS && !agrees(index));
      const id = `fight-${index}`;
      return Object.assign(this.#fight(index, wasOpen.get(id) ?? unfolded), { id });
    };
    this.thread.show();
    showVerdict(report, this.#findings);
    fill(
      byId("results"),
      report.fights.length === 0 && h("p.card.part.advice", say("report.no_fight_advice")),
      report.findings.length > 0 && h("section.card.part", this.#cards(report.findings)),
      paged(order, Math.max(AT_ONCE, shown.length), fight),
    );
  }

  /** Goes to a finding, or shows it in a dialog if its fight is folded away. */
  leadTo(number) {
    const card = byId("results").querySelector(`#finding-${number}`);
    if (card && !card.closest("details:not([open])")) return leadTo(card);
    const finding = this.#findings[number];
    const fight = this.#owners[number];
    const title = fight.fighters ? fight.line_up : say("report.outside_fights");
    openDialog(title, findingCard(finding, number, fight, this.thread));
  }

  #cards(findings, fight) {
    const card = (finding) => findingCard(finding, this.#numbers.get(finding), fight, this.thread);
    return paged(findings, AT_ONCE, card);
  }

  #fight(index, open) {
    const fight = this.#report.fights[index];
    const [tone, sign] = LOOKS[fight.verdict];
    const several = this.#report.fights.length > 1;
    const about = [fight.system_title, several && fight.brief];
    const result = [
      resultLine(fight),
      fight.next_in_words.length > 0 &&
        h(
          "ul.next",
          fight.next_in_words.map((each) => h("li", typeset(each))),
        ),
    ];
    const heading = [
      several && h(`span.${tone}`, icon(sign)),
      h("div", h("h2", fight.line_up), h("p.hint", about.filter(Boolean).join(" · ")), result),
    ];
    const body = () =>
      h(
        "div",
        fight.findings.length > 0 && part(null, this.#cards(fight.findings, fight)),
        fight.rounds.length > 0 && part(say("rounds"), roundsPicture(fight)),
        part(say("sheets"), sheets(fight, index)),
        !isExample() && part(say("keeping"), keeping(fight, index)),
        part(
          say("odds"),
          fightOdds(() => ({ ...request(), fight: index })),
        ),
      );
    return disclosure("card.fight", heading, body, { open });
  }
}

const part = (title, ...body) => h("section.part", title && h("h3", title), body);

function sheets(fight, index) {
  const { lines } = systemOf(fight.system);
  const sheet = ({ name, sheet: known }) => {
    const key = `fight ${index} sheet ${name}`;
    const inBrief = sheetInWords(withoutDefaults(known, lines), lines);
    const summary = h("div", name, h("p.hint", inBrief || say("no_sheet")));
    if (isExample()) return summary;
    const body = () => sheetEditor(key, name, lines, known, () => announce("answered"));
    return disclosure("ask", summary, body, { key });
  };
  return [
    fight.sheet_updates.length > 0 && bullets(fight.sheet_updates),
    updating(fight, index),
    fight.fighters.map(sheet),
  ];
}
