// The forum's own spec: started from a system or a template, linted, and kept in the profile.

import { call } from "../api.js";
import { button, fill, h, pointer } from "../dom.js";
import { download, pickFile, readFile } from "../files.js";
import { chosen, field, select } from "../forms.js";
import { outcomeArea, showOutcome, toast } from "../notices.js";
import { withSpec } from "../profile/changes.js";
import { changeProfile, profile } from "../profile/store.js";
import { say } from "../setup.js";
import { Saved } from "../storage/saved.js";

/** What she has typed and not yet got into the profile. It may well be faulty. */
const draft = new Saved("draft", "", (value) => typeof value === "string");

export async function specEditor(showExamples) {
  const { starts } = await call("starts", {});
  const output = outcomeArea();
  const editor = new Editor(draft.load() || (profile().spec ?? ""));
  const replace = (text) => {
    const before = editor.text;
    editor.text = text;
    fill(output);
    if (before.trim()) toast(say("spec_replaced"), [say("undo"), () => (editor.text = before)]);
  };
  const onchange = () => {
    replace(starts[chosen(start)].text);
    start.selectedIndex = 0;
  };
  const titles = starts.map(({ title }, index) => [index, title]);
  const start = select([[null, say("choose")], ...titles], null, { onchange });

  const save = async () => {
    const { text } = editor;
    const { flaws } = await call("lint", { spec: text });
    const listed = flaws.map((each) => flaw(each, editor));
    if (flaws.some(({ code }) => code === "invalid")) return [h("p", say("spec_faulty")), listed];
    await changeProfile(withSpec(text), "step_spec");
    if (editor.text === text) draft.save("");
    toBuiltIn.hidden = false;
    const next = h("div.row", button(say("to_examples"), showExamples));
    return [h("p", say(flaws.length ? "spec_suspect" : "spec_saved")), listed, next];
  };
  const saveAndShow = async () => {
    await showOutcome(output, async () => h("div.stack", await save()));
    output.scrollIntoView({ block: "nearest" });
  };
  const remove = async () => {
    await changeProfile(withSpec(null), "step_spec_removed");
    draft.save(editor.text);
    toBuiltIn.hidden = true;
    return h("p", say("spec_removed"));
  };
  const toBuiltIn = button(say("remove_spec"), () => showOutcome(output, remove));
  toBuiltIn.hidden = !profile().spec;
  const load = (file) => showOutcome(output, () => readFile(file).then(replace));
  return [
    h("p.hint", say("spec_hint")),
    field(say("start_from"), start),
    editor.element,
    h(
      "div.row",
      button(say("save_spec"), saveAndShow, "primary"),
      button(say("import"), () => pickFile(load)),
      button(say("export"), () => download("spec.yaml", editor.text)),
      toBuiltIn,
    ),
    output,
  ];
}

function flaw({ code, line, keys, message }, editor) {
  const tone = code === "invalid" ? "error" : "doubt";
  const place = line ? say("report.line", { number: line }) : keys;
  return pointer(tone, () => editor.leadTo(line ?? 1), place && h("b", `${place}: `), message);
}

/** A box with numbered lines. */
class Editor {
  #numbers = h("pre", { "aria-hidden": "true" });
  #box = h("textarea", {
    "aria-label": say("spec"),
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    oninput: () => this.#changed(),
    onscroll: () => (this.#numbers.scrollTop = this.#box.scrollTop),
  });
  element = h("div.editor", this.#numbers, this.#box);

  constructor(text) {
    this.#box.value = text;
    this.#renumber();
  }

  get text() {
    return this.#box.value;
  }

  set text(text) {
    this.#box.value = text;
    this.#changed();
  }

  leadTo(line) {
    const lines = this.text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.#box.focus();
    this.#box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.#box.scrollTo(0, (this.#box.scrollHeight * (line - 3)) / lines.length);
  }

  #changed() {
    draft.save(this.text);
    this.#renumber();
  }

  #renumber() {
    const numbers = this.text.split("\n").map((_, index) => index + 1);
    this.#numbers.textContent = `${numbers.join("\n")}\n\n`;
  }
}
