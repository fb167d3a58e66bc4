// «Правила и примеры»: a system's rules, its examples, and the forum's own spec.

import { latestReview } from "../checking.js";
import { h } from "../dom.js";
import { chosen, field, select } from "../forms.js";
import { openDialog, outcomeArea, showOutcome } from "../notices.js";
import { profile } from "../profile/store.js";
import { loadOwnSystem, systems } from "../profile/systems.js";
import { say } from "../setup.js";
import { specEditor } from "./editor.js";
import { examples } from "./examples.js";
import { rulebook } from "./rulebook.js";

const TABS = {
  rules: () => ofSystem(rulebook),
  examples: () => ofSystem(examples),
  spec: () => specEditor(() => show("examples")),
};
let picked;

export const openRules = () => show("rules");

function show(name) {
  const tab = (each) => {
    const attributes = { type: "button", onclick: () => show(each) };
    return h("button", { ...attributes, "aria-current": `${each === name}` }, say(`tab_${each}`));
  };
  const [tabs, body] = [h("nav.tabs", Object.keys(TABS).map(tab)), outcomeArea()];
  openDialog(say("rules"), tabs, body);
  tabs.querySelector("[aria-current=true]").focus();
  showOutcome(body, async () => h("div.stack", await TABS[name]()));
}

/** It opens at the profile's system, or else at that of the fight on the page. */
async function ofSystem(view) {
  await loadOwnSystem();
  const onPage = profile().system ? null : (await latestReview())?.report.fights[0]?.system;
  const body = outcomeArea();
  const draw = () => showOutcome(body, async () => h("div.stack", await view(chosen(control))));
  const onchange = () => {
    picked = { id: chosen(control), under: profile() };
    draw();
  };
  const id = picked?.under === profile() ? picked.id : (profile().system ?? onPage);
  const control = select(
    systems().map(({ id, title }) => [id, title]),
    id,
    { onchange },
  );
  draw();
  return [field(say("system"), control), body];
}
