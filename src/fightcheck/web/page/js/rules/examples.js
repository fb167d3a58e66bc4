// The suite of examples: the shipped ones and the forum's precedents, run under its own rules.

import { call } from "../api.js";
import { bullets, button, fill, h, icon } from "../dom.js";
import { download, pickFile, readFile } from "../files.js";
import { disclosure } from "../forms.js";
import { closeDialog, outcomeArea, problem, progressOf, showOutcome, toast } from "../notices.js";
import { profile } from "../profile/store.js";
import { say } from "../setup.js";
import { openThread } from "../thread/store.js";
import { keepPrecedent, precedents, removePrecedent } from "./precedents.js";

const AT_ONCE = 12;

/** A faulty precedent stops the suite, so their list is shown even then. */
export async function examples(system) {
  const place = h("div.stack");
  const draw = async () => {
    const own = await precedents();
    const suite = { system, profile: profile(), features: own };
    const listed = await call("examples", suite).catch((error) => error);
    return fill(
      place,
      listed instanceof Error ? problem(listed.message) : runner(suite, listed.examples),
      ownFiles(suite, draw),
    );
  };
  return draw();
}

function runner(suite, all) {
  if (!all.length) return h("p", say("no_examples"));
  const [output, list] = [outcomeArea(), h("div", byFeature(all))];
  const run = async () => {
    const outcomes = [];
    start.disabled = true;
    while (outcomes.length < all.length && output.closest("dialog[open]")) {
      fill(output, progressOf(say("running"), outcomes.length, all.length));
      const batch = { ...suite, start: outcomes.length, count: AT_ONCE };
      outcomes.push(...(await call("run-examples", batch)).breaks);
    }
    const judged = outcomes.map((broken, index) => ({ ...all[index], broken }));
    fill(list, byFeature(judged));
    return summary(judged);
  };
  const runAgain = () => showOutcome(output, run).then(() => (start.disabled = false));
  const start = button(say("run_examples", { count: all.length }), runAgain, "primary");
  return [h("p.hint", say("examples_hint")), h("div.row", start), output, list];
}

function summary(judged) {
  const broken = judged.filter((each) => each.broken);
  const [tone, words] = broken.length
    ? ["error", say("examples_broken", { count: broken.length, total: judged.length })]
    : ["agrees", say("examples_hold", { count: judged.length })];
  return [h(`p.titled.${tone}`, icon(tone), h("b", words)), h("div.broken", broken.map(example))];
}

function byFeature(all) {
  const group = (title) => {
    const own = all.filter(({ feature }) => feature === title);
    const summary = h("div", title, h("p.hint", say("example_count", { count: own.length })));
    return disclosure("ask", summary, () => h("div.nested", own.map(example)));
  };
  return [...new Set(all.map(({ feature }) => feature))].map(group);
}

/** `broken` is undefined before a run, and null for an example that holds. */
function example({ name, thread, settings, expectations, broken }) {
  const tone = broken ? "error" : "agrees";
  const lines = (title, texts) => [h("h4", title), bullets(texts)];
  const open = () => {
    closeDialog();
    openThread({ parts: [{ text: thread }], corrections: [], example: { name, settings } });
  };
  const body = () =>
    h(
      "div.stack",
      h("pre", thread),
      broken
        ? [
            h("p.hint", say("example_step", broken)),
            lines(say("example_expected"), broken.expected),
            lines(say("example_actual"), broken.actual),
          ]
        : lines(say("example_expected"), expectations),
      h("div.row", button(say("open_example"), open)),
    );
  return disclosure(
    `ask.example.${tone}`,
    [broken !== undefined && icon(tone), h("span", name)],
    body,
  );
}

function ownFiles(suite, redraw) {
  const output = outcomeArea();
  const change = (work) =>
    showOutcome(output, () =>
      work()
        .then(redraw)
        .then(() => null),
    );
  const load = (file) =>
    change(async () => {
      const added = { name: file.name, text: await readFile(file) };
      const others = suite.features.filter(({ name }) => name !== added.name);
      await call("examples", { ...suite, features: [...others, added] });
      await keepPrecedent(added);
    });
  const item = (precedent) => {
    const remove = async () => {
      await removePrecedent(precedent);
      toast(say("precedent_removed"), [say("undo"), () => change(() => keepPrecedent(precedent))]);
    };
    return h(
      "li",
      h("span", precedent.name),
      h(
        "div",
        button(say("download"), () => download(precedent.name, precedent.text), "quiet"),
        button(say("remove"), () => change(remove), "quiet"),
      ),
    );
  };
  return [
    h("h3", say("precedents")),
    h("p.hint", say("precedents_hint")),
    h("ul.entries.precedents", suite.features.map(item)),
    h(
      "div.row",
      button(say("import"), () => pickFile(load)),
    ),
    output,
  ];
}
