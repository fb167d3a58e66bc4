// The thread: a list of parts, each a copied page, a file or typed text, and her corrections.
// A part is {text, name?, forum?}. A correction is a `fightcheck.Correction`.

import { announce } from "../dom.js";
import { Saved } from "../storage/saved.js";
import { saveTab, tab } from "../storage/tab.js";
import { Timeline } from "../storage/timeline.js";
import { offerUndo } from "../undo.js";

export const thread = () => tab.thread;

export const isEmpty = () => thread().parts.every(({ text }) => !text.trim());

/** An example has sheets of its own, so the profile's have no say in it, nor it in theirs. */
export const isExample = () => Boolean(thread().example);

export const threadTimeline = new Timeline("thread", {
  read: thread,
  write: (value) => (tab.thread = value),
});

/** Version 0.1 kept a single text for all tabs. It is removed once this tab's record holds it. */
export async function adoptOldPaste() {
  const old = new Saved("paste", "", (value) => typeof value === "string");
  if (!old.load()) return;
  await threadTimeline.change("step_replaced", () => threadOf([{ text: old.value }]));
  if (await saveTab()) old.remove();
}

const threadOf = (parts) => ({ parts, corrections: [] });

/** A burst is the forum's doing, and she needs no toast to tell of it. */
async function change(label, next, burst) {
  const hadText = !isEmpty();
  const step = await threadTimeline.change(label, next, burst);
  if (hadText && !burst) offerUndo(threadTimeline, step);
}

/** `next` may also have a `date`, or the `example` that it is: its name and its settings. */
export function openThread(next, burst) {
  announce("other-thread");
  return change(next.parts.length ? "step_replaced" : "step_cleared", () => next, burst);
}

export const replaceThread = (parts, burst) => openThread(threadOf(parts), burst);

/** For the fights that have no date of their own. */
export const setDate = (date) =>
  threadTimeline.change("step_dated", (now) => ({ ...now, date: date || undefined }));

export const addParts = (parts) =>
  change("step_added", (now) => ({ ...now, parts: [...now.parts, ...parts] }));

export const removePart = (index) => change("step_removed", (now) => withoutPart(now, index));

/** Sets the text of a part, or of a new last one. It is typed, so no toast tells of it. */
export const typePart = (index, text, burst) =>
  threadTimeline.change("step_typed", (now) => withText(now, index, text), burst);

/** Puts `correction` in place of the one numbered `replaced`. Either may be missing. */
export const correct = (correction, replaced) =>
  change(correction ? "step_corrected" : "step_uncorrected", (now) => {
    const corrections = [...now.corrections];
    corrections[replaced ?? corrections.length] = correction;
    return { ...now, corrections: corrections.filter(Boolean) };
  });

function withoutPart(now, index) {
  return {
    ...now,
    parts: now.parts.filter((_, at) => at !== index),
    corrections: now.corrections
      .filter(({ part }) => part !== index)
      .map((each) => (each.part > index ? { ...each, part: each.part - 1 } : each)),
  };
}

/** A correction moves with its line, and goes if the line itself is typed over. */
function withText(now, index, text) {
  const old = now.parts[index]?.text ?? "";
  const room = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < room && old[head] === text[head]) head += 1;
  while (head + tail < room && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  const length = (string) => [...string].length; // Python counts an emoji as one character.
  const [from, to] = [length(old.slice(0, head)), length(old.slice(0, old.length - tail))];
  const shift = length(text) - length(old);
  const moved = (each) => {
    if (each.part !== index || each.end <= from) return each;
    return each.start >= to && { ...each, start: each.start + shift, end: each.end + shift };
  };
  const parts = [...now.parts];
  parts[index] = { ...parts[index], text };
  return { ...now, parts, corrections: now.corrections.map(moved).filter(Boolean) };
}
