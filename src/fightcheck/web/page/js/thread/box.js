// The box for typing. What stands in it is always a part of the thread, so none of it goes unread.

import { announce, byId } from "../dom.js";
import { isEmpty, thread, threadTimeline, typePart } from "./store.js";

const STEP_PAUSE_MILLISECONDS = 3000;

export const box = byId("paste");
/** The index of the part in the box, which is past the last until something is typed. */
let index = null;
let burst;
let typedAt = 0;

export const isOpen = () => index !== null;

/** With no index, it is empty, for a new part. An old one is continued on a line of its own. */
export function openBox(part = thread().parts.length) {
  const text = thread().parts[part]?.text ?? "";
  index = part;
  typedAt = 0;
  box.value = text && !text.endsWith("\n") ? `${text}\n` : text;
  announce("view");
  box.focus({ preventScroll: true });
  byId("source").scrollIntoView({ block: "nearest" });
}

export function closeBox() {
  index = null;
  box.value = "";
  announce("view");
}

box.addEventListener("input", () => {
  index ??= isEmpty() ? 0 : thread().parts.length;
  if (Date.now() - typedAt > STEP_PAUSE_MILLISECONDS) burst = Date.now();
  typedAt = Date.now();
  typePart(index, box.value, burst);
});

// Any other change, such as an undo, would leave the box out of step with the thread.
threadTimeline.addEventListener("change", () => {
  if (isOpen() && thread().parts[index]?.text !== box.value) closeBox();
});
