// Builds elements. Strings become text nodes, so nothing that a player wrote is ever markup.

export const byId = (id) => document.getElementById(id);

/** h("p.hint", {title: "…", onclick}, "text", node). Children may be nested lists, or false. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity).filter(isPresent)) element.append(child);
  return element;
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;

export const button = (label, onclick, look = "plain") =>
  h(`button.${look}`, { type: "button", onclick }, label);

export const bullets = (items) =>
  h(
    "ul.bullets",
    items.map((item) => h("li", item)),
  );

/** A message in its tone, which leads to what it is about. */
export const pointer = (tone, onclick, ...words) =>
  h(`button.place.${tone}`, { type: "button", onclick }, icon(tone), h("span.text", words));

/** Modules that know nothing of each other speak by events on the window. */
export const announce = (name, detail) => dispatchEvent(new CustomEvent(name, { detail }));

export const on = (name, act) => addEventListener(name, ({ detail }) => act(detail));

/** Scrolls to an element, and gives it the focus and a ring that fades. */
export function leadTo(element) {
  element.scrollIntoView({ block: "center" });
  element.focus({ preventScroll: true });
  element.animate({ outline: ["3px solid var(--accent)", "3px solid transparent"] }, 1600);
}

const ICONS = {
  agrees: "M5 12.5l4.5 4.5L19 7.5",
  error: "M7 7l10 10M17 7L7 17",
  warning: "M12 5.5v8M12 18.5v.01",
  doubt: "M8.5 9a3.5 3.5 0 1 1 5.2 3.05c-1.1.6-1.7 1.2-1.7 2.2M12 18.5v.01",
  note: "M12 11v7M12 6.5v.01",
};

/** A round badge. Each state has a sign of its own, so that colour never tells it alone. */
export function icon(name) {
  const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [picture, path] = [svg("svg"), svg("path")];
  picture.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", ICONS[name]);
  return h("span.icon", { "aria-hidden": "true" }, fill(picture, path));
}
