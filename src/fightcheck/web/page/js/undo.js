// The buttons and the toast that undo a timeline's steps.

import { fill, h } from "./dom.js";
import { toast } from "./notices.js";
import { say } from "./setup.js";

/** Says what was done, and offers to undo it for as long as it is the last step. */
export function offerUndo(timeline, step) {
  if (step !== timeline.steps.done.at(-1)) return;
  const hide = toast(say(step.label), [say("undo"), () => move(timeline, "undo")]);
  timeline.addEventListener("change", hide, { once: true });
}

/** Fills `place` with «Отменить» and «Вернуть», as the timeline now stands. */
export function showUndo(place, timeline) {
  const arrow = (way, steps) => {
    const title = steps.length > 0 && say(steps.at(-1).label);
    const onclick = () => move(timeline, way);
    const attributes = { type: "button", name: way, title, onclick, "data-repeats": true };
    return h("button.quiet", { ...attributes, disabled: !title }, say(way));
  };
  const focused = place.contains(document.activeElement) && document.activeElement.name;
  const { done, undone } = timeline.steps;
  fill(place, done.length + undone.length > 0 && [arrow("undo", done), arrow("redo", undone)]);
  if (focused) place.querySelector(`[name=${focused}]`).focus({ preventScroll: true });
}

async function move(timeline, way) {
  try {
    const step = await timeline[way]();
    if (step) toast(say(way === "undo" ? "undone" : "redone", { what: say(step.label) }));
  } catch (error) {
    toast(error.message);
  }
}
