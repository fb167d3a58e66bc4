// Forms and folding parts. Those with a key keep their state when the page is drawn again.

import { h } from "./dom.js";

const drafts = new Map();
const unfolded = new Map();

/** What was typed or unfolded under one thread means nothing under the next. */
export function forgetDrafts() {
  drafts.clear();
  unfolded.clear();
}

export const field = (label, control) => h("label.field", h("span", label), control);

/** A list of [value, label] pairs. Values keep their type: read the choice with `chosen`. */
export function select(options, value, attributes = {}) {
  const option = ([each, label]) =>
    h("option", { value: JSON.stringify(each), selected: each === (value ?? null) }, label);
  return h("select", attributes, options.map(option));
}

export const chosen = (control) => JSON.parse(control.value);

/**
 * `submit` gets the names of the controls that were changed. What was typed is kept as a draft
 * until it resolves to true.
 */
export function form(key, submit, ...children) {
  const draft = drafts.get(key) ?? new Map();
  const note = ({ target }) => drafts.set(key, draft.set(target.name, target.value));
  const onsubmit = async (event) => {
    event.preventDefault();
    drafts.delete(key); // Saving draws the form again, from what was saved.
    if (!(await submit(new Set(draft.keys())))) drafts.set(key, draft);
  };
  const element = h("form.stack", { onsubmit, oninput: note, onchange: note }, children);
  for (const control of element.elements) {
    if (draft.has(control.name)) control.value = draft.get(control.name);
  }
  return element;
}

/** A <details> whose body is built when it is first opened. */
export function disclosure(selector, summary, body, { key, open = false } = {}) {
  open = unfolded.get(key) ?? open;
  const heading = h("summary", summary);
  const details = h(`details.${selector}`, { open }, heading);
  if (key) heading.addEventListener("click", () => unfolded.set(key, !details.open));
  const build = () => details.append(body());
  if (open) build();
  else details.addEventListener("toggle", build, { once: true });
  return details;
}

/** The second click of a double click would land on whatever the first one put there. */
export function ignoreDoubleClicks() {
  const ignore = (event) => {
    if (event.detail < 2 || !event.target.closest("button:not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
}
