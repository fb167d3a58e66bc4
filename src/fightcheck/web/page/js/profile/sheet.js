// A fighter's sheet as a form, made from the lines that the system's spec allows on it.

import { call } from "../api.js";
import { h } from "../dom.js";
import { chosen, field, form, select } from "../forms.js";
import { say } from "../setup.js";
import { withLines } from "./changes.js";
import { entryOf } from "./store.js";

/**
 * `save` gets the change to the profile, which holds only what was entered. What the check made
 * of the fighter, `known`, is shown as a hint and is never stored.
 */
export function sheetForm(key, name, lines, save, known = {}) {
  const entry = entryOf(name);
  const unset = (line) =>
    line.id in known && !(line.id in entry)
      ? say("assumed", { value: valueInWords(line, known[line.id]) })
      : say("not_given");
  const inputs = [
    ...lines.map((line) => lineInput(line, entry[line.id], unset(line))),
    aliasesInput(entry.aliases),
  ];
  const change = (changed) => async (profile) => {
    const next = withLines(name, entered(inputs, changed))(profile);
    if (changed.has("aliases")) await call("names", { profile: next });
    return next;
  };
  return form(
    key,
    (changed) => save(change(changed)),
    fields(inputs),
    h("div.row", h("button.primary", say("save_sheet"))),
  );
}

export const fields = (inputs) =>
  h(
    "div.fields",
    inputs.map(({ element }) => element),
  );

/** The values of the inputs that were changed, with null for one that was cleared. */
export const entered = (inputs, changed) =>
  Object.fromEntries(
    inputs.filter(({ id }) => changed.has(id)).map(({ id, read }) => [id, read()]),
  );

/** `unset` is what an empty input shows. */
export function lineInput(line, value, unset) {
  const { id, label, type, minimum } = line;
  if (type === "number") {
    const control = h("input", { name: id, type, min: minimum, value, placeholder: unset });
    const read = () => (control.value === "" ? null : control.valueAsNumber);
    return { id, element: field(label, control), read };
  }
  const control = select([[null, unset], ...optionsOf(line)], value, { name: id });
  return { id, element: field(label, control), read: () => chosen(control) };
}

/** A name that holds a comma survives as long as it stands in the box unchanged. */
function aliasesInput(aliases = []) {
  const control = h("textarea", { name: "aliases", rows: 2 }, aliases.join("\n"));
  const names = (row) => (aliases.includes(row) ? row : row.split(",").map((name) => name.trim()));
  const read = () => control.value.split("\n").flatMap(names).filter(Boolean);
  return { id: "aliases", element: field(say("aliases"), control), read };
}

const optionsOf = ({ type, options }) =>
  type === "flag"
    ? [
        [true, say("report.yes")],
        [false, say("report.no")],
      ]
    : options;

const valueInWords = (line, value) => new Map(optionsOf(line)).get(value) ?? value;

/** «Класс Силы: 4 · Возраст: 30» */
export function sheetInWords(sheet, lines) {
  const inWords = ([id, value]) => {
    if (id === "aliases") return `${say("also_known")}: ${value.join(", ")}`;
    const line = lines.find((each) => each.id === id) ?? { label: id };
    return `${line.label}: ${value === null ? say("not_given") : valueInWords(line, value)}`;
  };
  return Object.entries(sheet).map(inWords).join(" · ");
}

export function withoutDefaults(sheet, lines) {
  const usual = new Map(lines.map((line) => [line.id, line.default]));
  return Object.fromEntries(Object.entries(sheet).filter(([id, value]) => value !== usual.get(id)));
}
