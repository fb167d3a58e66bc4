// The verdict, and under it each fight with its findings, rounds and odds.

import { button, byId, disclosure, fill, h, icon, leadTo } from "./dom.js";
import { findingCard } from "./finding.js";
import { openDialog, toast } from "./notices.js";
import { fightOdds } from "./odds.js";
import { paged } from "./paged.js";
import { answerable } from "./questions.js";
import { roundsPicture } from "./rounds.js";
import { say, systemOf, typeset, unbroken } from "./setup.js";
import { sheetForm, sheetInWords, withoutDefaults } from "./sheet.js";
import { Thread } from "./thread.js";

const AT_ONCE = 20;
const OPEN_FIGHTS = 3;
const LOOKS = {
  agrees: ["agrees", "agrees"],
  "same-result": ["error", "warning"],
  "changes-result": ["error", "error"],
  unsure: ["doubt", "doubt"],
};

export class Results {
  #review;
  #request;
  #owners;
  #findings;
  #numbers;
  thread;

  /** `review` is the answer of that call to `request`. */
  constructor(review, request) {
    const { report, transcript } = review;
    this.#review = review;
    this.#request = request;
    this.#findings = [report, ...report.fights].flatMap(({ findings }) => findings);
    this.#owners = [report, ...report.fights].flatMap((each) => each.findings.map(() => each));
    this.#numbers = new Map(this.#findings.map((finding, number) => [finding, number]));
    this.thread = new Thread(transcript, this.#findings);
  }

  /** Fights with problems come first. One that was unfolded before an answer stays so after it. */
  show() {
    const { report } = this.#review;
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
    this.#showVerdict();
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
    const title = fight.fighters ? lineUp(fight) : say("report.outside_fights");
    openDialog(title, findingCard(finding, number, fight, this.thread));
  }

  #showVerdict() {
    const { report, reply } = this.#review;
    const { verdict, fights } = report;
    const count = (severity) => this.#findings.filter((each) => each.severity === severity).length;
    const counts = [
      fights.length > 1 && say("report.fights_checked", { count: fights.length }),
      ...["error", "doubt", "note"].map(
        (severity) =>
          count(severity) && say(`report.${severity}_count`, { count: count(severity) }),
      ),
    ];
    const summary = counts.filter(Boolean).map(unbroken).join(" · ") || say("nothing_found");
    const [tone, sign] = LOOKS[verdict];
    const title = say(`report.${verdict}`).replace(/\.$/, "");
    const copyReply = button(say("copy_reply"), () => copy(reply), "primary");
    if (fights.length) showBanner(tone, sign, title, summary, copyReply);
    else showBanner(tone, sign, title, say("report.no_fight"));
    byId("verdict").dataset.verdict = verdict;
  }

  #cards(findings, fight) {
    const card = (finding) => findingCard(finding, this.#numbers.get(finding), fight, this.thread);
    return paged(findings, AT_ONCE, card);
  }

  #fight(index, open) {
    const fight = this.#review.report.fights[index];
    const [tone, sign] = LOOKS[fight.verdict];
    const several = this.#review.report.fights.length > 1;
    const about = [fight.system_title, several && say(`report.brief_${fight.verdict}`)];
    const result = h("p.result-line", typeset(fight.result));
    const heading = [
      several && h(`span.${tone}`, icon(sign)),
      h("div", h("h2", lineUp(fight)), h("p.hint", about.filter(Boolean).join(" · ")), result),
    ];
    const body = () =>
      h(
        "div",
        fight.findings.length > 0 && part(null, this.#cards(fight.findings, fight)),
        fight.rounds.length > 0 && part(say("rounds"), roundsPicture(fight)),
        part(say("sheets"), sheets(fight)),
        part(say("odds"), fightOdds({ ...this.#request, fight: index })),
      );
    return disclosure("card.fight", heading, body, open);
  }
}

export function showBanner(tone, sign, title, text, action = null) {
  const badge = sign ? icon(sign) : h("span.spinner");
  const words = h("div.words", h("h1", title), h("p", text));
  const startOver = button(say("start_over"), () => dispatchEvent(new Event("start-over")));
  fill(byId("verdict"), h(`div.banner.${tone}`, badge, words, h("div.row", action, startOver)));
  delete byId("verdict").dataset.verdict;
}

const part = (title, ...body) => h("section.part", title && h("h3", title), body);

function lineUp({ fighters }) {
  const sides = [...new Set(fighters.map(({ side }) => side))];
  const names = (side) => fighters.filter((each) => each.side === side).map(({ name }) => name);
  return sides.map((side) => names(side).join(", ")).join(" — ");
}

function sheets(fight) {
  const system = systemOf(fight.system);
  const sheet = ({ name, sheet: known }) => {
    const inBrief = sheetInWords(withoutDefaults(known, system), system.attributes);
    const summary = h("div", name, h("p.hint", inBrief || say("no_sheet")));
    const form = (save) => sheetForm(name, system, known, save);
    return disclosure("ask", summary, () => h("div.stack", answerable(form)));
  };
  const updates = fight.sheet_updates.map((each) => h("li", each));
  return [updates.length > 0 && h("ul.updates", updates), fight.fighters.map(sheet)];
}

async function copy(reply) {
  try {
    await navigator.clipboard.writeText(reply);
    toast(say("copied"));
  } catch {
    // Browsers refuse the clipboard to a page that came over plain HTTP from another machine.
    const text = h("textarea.reply", { readonly: true, "aria-label": say("reply") }, reply);
    openDialog(say("reply"), h("p.hint", say("copy_by_hand")), text);
    text.select();
  }
}
