// Each side's chances as a chart, for a checked fight or for any line-up. Worked out on demand.

import { call } from "../api.js";
import { button, h } from "../dom.js";
import { field, form } from "../forms.js";
import { openDialog, outcomeArea, showOutcome } from "../notices.js";
import { profile } from "../profile/store.js";
import { number, say } from "../setup.js";

export function fightOdds(request) {
  const output = outcomeArea();
  const reckon = () => showOutcome(output, async () => chart(await call("fight-odds", request())));
  return [h("p.hint", say("fight_odds_hint")), h("div.row", button(say("reckon"), reckon)), output];
}

export function openOdds() {
  const lineUp = h("input", {
    name: "line_up",
    required: true,
    placeholder: say("line_up_sample"),
  });
  const output = outcomeArea();
  const ask = () => call("odds", { line_up: lineUp.value, profile: profile() });
  const submit = () => showOutcome(output, async () => chart(await ask()));
  openDialog(
    say("odds_title"),
    form(
      "odds",
      submit,
      h("p.hint", say("odds_hint")),
      field(say("line_up"), lineUp),
      h("div.row", h("button.primary", say("reckon"))),
    ),
    output,
  );
  lineUp.focus();
}

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const percent = (share) => number(share, { style: "percent", ...ONE_DECIMAL });

/** A chance that is only nearly nil or nearly certain is not rounded to look so. */
function chance(share) {
  if (share > 0 && share < 0.001) return `< ${percent(0.001)}`;
  return share < 1 && share > 0.999 ? `> ${percent(0.999)}` : percent(share);
}

function chart({ sides, no_winner: noWinner, expected_rounds: rounds, exact, margin, note }) {
  const bar = (label, share, look) => {
    const filled = h(`div.${look}`);
    filled.style.width = `${100 * share}%`;
    return h("li", h("span", label), h("b", chance(share)), h("div.track", filled));
  };
  const facts = [
    say("expected_rounds", { rounds: number(rounds, ONE_DECIMAL) }),
    exact
      ? say("odds_exact")
      : say("odds_simulated", { margin: percent(Math.ceil(1000 * margin) / 1000) }),
  ];
  return h(
    "figure.chart",
    h(
      "ul",
      sides.map(({ fighters, win }) => bar(fighters.join(", "), win, "win")),
      noWinner > 0 && bar(say("no_winner"), noWinner, "draw"),
    ),
    h("figcaption.hint", `${facts.join(" ")}\n${note}`),
  );
}
