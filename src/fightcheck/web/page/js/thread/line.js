// One row of the shown thread in a dialog: how it was read, and the ways to correct it.

import { announce, button, h, pointer } from "../dom.js";
import { field } from "../forms.js";
import { closeDialog, openDialog } from "../notices.js";
import { say, typeset } from "../setup.js";
import { correct, thread } from "./store.js";

export const textOf = ({ pieces }) => pieces.map(([text]) => text).join("");

export function placeInWords({ post, line }) {
  if (post) return say("report.post", { number: post });
  return line ? say("report.line", { number: line }) : "";
}

export const facesTag = (faces) => h("span.tag.note", say("faces", { faces: faces.join(", ") }));

/** `findings` are the [number, finding] pairs that point at the row. */
export function openLine(row, findings) {
  const [part, start, end] = row.origin;
  const earlier = thread().corrections[row.correction];
  const apply = (correction, replaced) => {
    closeDialog();
    correct(correction, replaced);
  };
  const make = (kind, text, replaced) => apply({ kind, part, start, end, text }, replaced);
  const retype = (text) => make(earlier?.kind === "add" ? "add" : "retype", text, row.correction);
  const drop = button(say("drop_line"), () => make("drop", "", row.correction));
  const restore = button(say("restore_line"), () => apply(null, row.correction));
  const add = (label) => typing(label, "", say("add"), (text) => make("add", text));

  const ways = {
    heading: () => add(say("add_to_post")),
    concealed: () => [add(say("type_concealed")), h("div.row", drop)],
    dropped: () => h("div.row", restore),
    line: () => [
      reading(row),
      typing(say("retype"), earlier?.text ?? textOf(row), say("save_line"), retype, [
        earlier?.kind !== "add" && drop,
        earlier && restore,
      ]),
      add(say("add_below")),
    ],
  };
  openDialog(
    placeInWords(row) || say("thread"),
    row.form !== "line" && h("p.text", textOf(row)),
    findings.map(finding),
    ways[row.form](),
  );
}

function reading({ kind, marks = [], faces }) {
  const mark = ({ text, role, how, sure, fighter }) => {
    const words = [
      !how.startsWith(say(`role_${role}`)) && say(`role_${role}`),
      how,
      fighter && say("whose", { fighter }),
      !sure && say("unsure_mark"),
    ];
    return [h("dt", h(`span.as-${role}`, text)), h("dd", words.filter(Boolean).join(" · "))];
  };
  return [
    kind && h("p", say(`kind_${kind}`)),
    marks.length > 0 && h("dl.reading", marks.map(mark)),
    faces && h("p", facesTag(faces)),
  ];
}

const finding = ([number, { severity, message }]) =>
  pointer(severity, () => announce("show-finding", number), typeset(message));

/** Enter saves, as a line has no line breaks. */
function typing(label, text, action, save, others = []) {
  const rows = Math.min(8, 1 + Math.floor(text.length / 30));
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form.requestSubmit();
  };
  const placeholder = say("roll_sample");
  const box = h("textarea", { rows, required: true, placeholder, onkeydown }, text);
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = box.value.trim();
    if (typed && typed !== text) save(typed);
    else closeDialog();
  };
  const buttons = h("div.row", h(text ? "button.primary" : "button", action), others);
  return h("form.stack", { onsubmit }, field(label, box), buttons);
}
