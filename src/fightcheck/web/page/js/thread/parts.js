// The list of the thread's parts, with the buttons that add, edit and remove them.

import { button, byId, fill, h } from "../dom.js";
import { say } from "../setup.js";
import { showUndo } from "../undo.js";
import { openBox } from "./box.js";
import { isMarkup } from "./intake.js";
import { removePart, thread, threadTimeline } from "./store.js";

export function showParts() {
  const { parts } = thread();
  const item = (part, index) => {
    const name = nameOf(part, index);
    const act = (label, onclick) =>
      h("button.quiet", { type: "button", "aria-label": `${label}: ${name}`, onclick }, label);
    return h(
      "li",
      h("span", name),
      !isMarkup(part.text) && act(say("edit"), () => openBox(index)),
      parts.length > 1 && act(say("remove_part"), () => removePart(index)),
    );
  };
  fill(
    byId("parts"),
    h("ul", parts.map(item)),
    button(say("add_page"), () => openBox()),
  );
  showUndo(byId("undoing"), threadTimeline);
}

function nameOf({ text, name, forum }, index) {
  if (thread().example && !index) return say("part_example", thread().example);
  if (forum) return say("part_forum");
  return name ?? say(isMarkup(text) ? "part_page" : "part_text", { number: index + 1 });
}
