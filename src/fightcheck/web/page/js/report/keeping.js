// What outlasts a check: the fight's updates to sheets, its place in the journal, a precedent.

import { call } from "../api.js";
import { latestReview, request } from "../checking.js";
import { button, h } from "../dom.js";
import { field } from "../forms.js";
import { isInJournal, keepFight } from "../journal/store.js";
import { outcomeArea, showOutcome, toast } from "../notices.js";
import { withHistory } from "../profile/changes.js";
import { changeProfile } from "../profile/store.js";
import { keepPrecedent } from "../rules/precedents.js";
import { say, today } from "../setup.js";
import { setDate, thread } from "../thread/store.js";

/** «Внести в анкеты»: the entries are dated after the fight, so that it stays right. */
export function updating(fight, index) {
  if (!fight.carried.length || thread().example) return null;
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
    const isKnown = await isInJournal(checked);
    await keepFight(request(), index, checked);
    toast(say(isKnown ? "journal_renewed" : "journal_added"));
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

/** Typing a date changes it at every digit, so it is taken when she leaves the box. */
export function dateField() {
  const onblur = ({ target }) => setDate(target.value || undefined);
  const input = h("input", { type: "date", value: thread().date, max: "9999-12-31", onblur });
  return h("div.fields.keeping", field(say("fight_date"), input));
}

/** The fight as it is now checked. One that has no date is from here on today's. */
async function dated(index) {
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
