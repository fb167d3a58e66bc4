// What outlasts a check: the fight's updates to sheets, its place in the journal, a precedent.

import { call } from "../api.js";
import { latestReview, request } from "../checking.js";
import { button, h } from "../dom.js";
import { field } from "../forms.js";
import { keepFight } from "../journal/store.js";
import { outcomeArea, showOutcome, toast } from "../notices.js";
import { withHistory } from "../profile/changes.js";
import { changeProfile } from "../profile/store.js";
import { keepPrecedent } from "../rules/precedents.js";
import { say, today } from "../setup.js";
import { isExample, setDate, thread } from "../thread/store.js";

/** «Внести в анкеты»: the entries are dated after the fight, so that it stays right. */
export function updating(fight, index) {
  if (!fight.carried.length || isExample()) return null;
  if (fight.started && !fight.history.length) {
    return h("p.hint", say(fight.is_settled ? "updates_entered" : "updates_unsettled"));
  }
  const enter = async () => {
    const { history } = await dated(index);
    if (history.length) await changeProfile(withHistory(history), "step_updated");
    else toast(say("updates_unsettled"));
  };
  return actions([say("enter_updates"), enter]);
}

export function keeping(fight, index) {
  const toJournal = async () => {
    const checked = await dated(index);
    await keepFight(request(), index, checked);
  };
  const toPrecedents = async () => {
    await keepPrecedent(await call("precedent", request()));
    toast(say("precedent_added"));
  };
  return [
    h("p.hint", say("keeping_hint")),
    (!fight.started || thread().date) && dateField(),
    actions([say("to_journal"), toJournal], [say("to_precedents"), toPrecedents]),
  ];
}

/** A new date draws the fight anew, so it is taken only on a tap, never under her hand. */
export function dateField() {
  const input = h("input.fight-date", { type: "date", value: thread().date, max: "9999-12-31" });
  const onsubmit = (event) => {
    event.preventDefault();
    setDate(input.value);
  };
  const apply = h("button", say("apply_date"));
  return h("form.row.inline.keeping", { onsubmit }, field(say("fight_date"), input), apply);
}

/** The fight as checked at the date that she has typed. One that has none is today's. */
async function dated(index) {
  const inputs = [...document.querySelectorAll(".fight-date")];
  const typed = inputs.find(({ value, defaultValue }) => value !== defaultValue);
  if (typed) await setDate(typed.value);
  const current = async () => (await latestReview())?.report.fights[index];
  if ((await current())?.started === null) await setDate(today());
  return (await current()) ?? Promise.reject(new Error(say("not_checked")));
}

/** A failure is a toast too, as the fight may have been drawn anew by then. */
function actions(...pairs) {
  const output = outcomeArea();
  const run = (work) =>
    showOutcome(output, () =>
      work().catch((error) => (output.isConnected ? Promise.reject(error) : toast(error.message))),
    );
  return [
    h(
      "div.row.keeping",
      pairs.map(([label, work]) => button(label, () => run(work))),
    ),
    output,
  ];
}
