// Long lists, built a part at a time.

import { button, h } from "./dom.js";
import { say } from "./setup.js";

/** The first `size` items rendered, and a button that puts the next ones in its own place. */
export function paged(items, size, render, from = 0) {
  const to = from + size;
  const shown = items.slice(from, to).map((item, index) => render(item, from + index));
  if (to >= items.length) return shown;
  const showMore = () => {
    const next = paged(items, size, render, to);
    more.replaceWith(...next);
    next[0].tabIndex = -1;
    next[0].focus();
  };
  const more = h("div.more", button(say("show_more", { count: items.length - to }), showMore));
  return [...shown, more];
}
