// A fighter's sheet as a form, made from the attributes in the system's spec.

import { chosen, field, form, h, select } from "./dom.js";
import { entryOf, put, withFighter } from "./profile.js";
import { say, unbroken } from "./setup.js";

/** `known` is what the thread says of the fighter. `save` gets the change to the profile. */
export function sheetForm(name, system, known, save) {
  const entry = entryOf(name);
  const stated = { ...withoutDefaults(known, system), ...entry };
  const inputs = system.attributes.map((attribute) => input(attribute, stated[attribute.id]));
  const aliases = h("input", { name: "aliases", value: entry.aliases?.join(", ") });
  const submit = () => {
    const sheet = inputs.reduce((sheet, { id, read }) => put(sheet, id, read()), entryOf(name));
    const names = aliases.value
      .split(",")
      .map((each) => each.trim())
      .filter(Boolean);
    save(withFighter(name, put(sheet, "aliases", names.length ? names : null)));
  };
  return form(
    submit,
    h(
      "div.fields",
      inputs.map(({ element }) => element),
      field(say("aliases"), aliases),
    ),
    h("div.row", h("button.primary", say("save_sheet"))),
  );
}

/** A default is left unstated: in the profile it would overrule what a later thread says. */
export function withoutDefaults(sheet, { attributes }) {
  const usual = new Map(attributes.map((attribute) => [attribute.id, attribute.default]));
  return Object.fromEntries(Object.entries(sheet).filter(([id, value]) => value !== usual.get(id)));
}

function input(attribute, value) {
  const { id, label, type, minimum } = attribute;
  if (type === "number") {
    const control = h("input", { name: id, type: "number", min: minimum, value });
    const read = () => (control.value === "" ? null : control.valueAsNumber);
    return { id, element: field(label, control), read };
  }
  const control = select([[null, say("not_given")], ...optionsOf(attribute)], value, { name: id });
  return { id, element: field(label, control), read: () => chosen(control) };
}

const optionsOf = ({ type, options }) =>
  type === "flag"
    ? [
        [true, say("report.yes")],
        [false, say("report.no")],
      ]
    : options;

/** «Класс Силы: 4 · Возраст: 30» */
export function sheetInWords(sheet, attributes) {
  const inWords = ([id, value]) => {
    if (id === "aliases") return `${say("also_known")}: ${value}`.replaceAll(/,\s*/g, ", ");
    const attribute = attributes.find((each) => each.id === id);
    if (!attribute) return `${id}: ${value}`;
    return unbroken(`${attribute.label}: `) + (new Map(optionsOf(attribute)).get(value) ?? value);
  };
  return Object.entries(sheet).map(inWords).join(" · ");
}
