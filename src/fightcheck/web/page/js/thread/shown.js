// The thread as it was read, with rolls, claims and findings marked. See web/transcript.py.

import { button, byId, fill, h, leadTo } from "../dom.js";
import { say } from "../setup.js";
import { facesTag, openLine, placeInWords, textOf } from "./line.js";

const WINDOW = 600;
const SEVERITIES = ["error", "doubt", "note"];
const EXCERPT_MARGIN = 90;

export class ShownThread {
  #rows;
  #findings;
  #rowsOf;

  constructor(rows, findings) {
    this.#rows = rows;
    this.#findings = findings;
    this.#rowsOf = findings.map(() => []);
    rows.forEach((row, index) => numbersIn(row).forEach((each) => this.#rowsOf[each].push(index)));
  }

  /** Shows the rows from `from` on. A very long thread is shown a window at a time. */
  show(from = this.#firstShown()) {
    const to = Math.min(from + WINDOW, this.#rows.length);
    const turn = (label, start, row) => {
      const go = () => {
        this.show(start);
        leadTo(byId(`row-${row}`));
      };
      return h("div.more", button(label, go));
    };
    const { scrollTop: top } = byId("thread");
    fill(
      byId("thread"),
      from > 0 && turn(say("earlier_lines"), Math.max(0, from - WINDOW), from - 1),
      this.#rows.slice(from, to).map((row, index) => this.#row(row, from + index)),
      to < this.#rows.length && turn(say("later_lines"), to, to),
    ).scrollTo({ top, behavior: "instant" });
  }

  /** After a correction she is still where she was. A new thread opens at its first fault. */
  #firstShown() {
    const shown = byId("thread").querySelector(".line");
    const fault = this.#rows.findIndex((row) => ["error", "doubt"].includes(this.#severity(row)));
    const from = shown ? Number(shown.id.replace("row-", "")) : fault < WINDOW ? 0 : fault - 50;
    return from < this.#rows.length ? from : 0;
  }

  scrollToFirstFault() {
    const [thread, line] = [byId("thread"), document.querySelector(".line:is(.error, .doubt)")];
    const top = line ? line.offsetTop - thread.clientHeight / 3 : 0;
    thread.scrollTo({ top, behavior: "instant" });
  }

  /** The indices of the rows that a finding marks. */
  rowsOf(number) {
    return this.#rowsOf[number];
  }

  leadTo(index) {
    if (!byId(`row-${index}`)) this.show(Math.max(0, index - WINDOW / 2));
    leadTo(byId(`row-${index}`));
  }

  /** Tells how a row was read, and offers to correct it. Not while a newer thread is checked. */
  open(index) {
    if (document.body.classList.contains("stale")) return;
    const row = this.#rows[index];
    openLine(
      row,
      numbersIn(row).map((number) => [number, this.#findings[number]]),
    );
  }

  /** A row cut down to what one finding marks in it, and a little around. */
  excerpt(index, number) {
    const row = this.#rows[index];
    const marked = row.pieces.map(([, numbers]) => numbers.includes(number));
    const [first, last] = [marked.indexOf(true), marked.lastIndexOf(true) + 1];
    const text = (from, to) => textOf({ pieces: row.pieces.slice(from, to) });
    const [before, inside, after] = [text(0, first), text(first, last), text(last)];
    const start = before.length > EXCERPT_MARGIN ? `…${before.slice(-EXCERPT_MARGIN)}` : before;
    return [
      h("span.number", placeInWords(row)),
      h("span.text", start, h("mark", shorten(inside)), shorten(after)),
    ];
  }

  #row(row, index) {
    const { form, post, line, pieces, faces, correction } = row;
    const unread = numbersIn(row).some((number) => this.#findings[number].code === "unread");
    const piece = ([text, numbers, role]) =>
      numbers.length
        ? h(`mark.${this.#gravest(numbers)}`, text)
        : role
          ? h(`span.as-${role}`, text)
          : text;
    const onclick = () => getSelection().isCollapsed && this.open(index);
    const severity = this.#severity(row);
    return h(
      severity ? `div.line.${form}.marked.${severity}` : `div.line.${form}`,
      { id: `row-${index}`, tabindex: -1, onclick },
      h("span.number", form === "heading" ? post && `#${post}` : !post && line),
      h(
        "span.text",
        pieces.map(piece),
        faces && facesTag(faces),
        unread && h("span.tag", say("unread")),
        correction !== undefined && h("span.tag.note", say("corrected")),
      ),
    );
  }

  #severity(row) {
    return this.#gravest(numbersIn(row));
  }

  #gravest(numbers) {
    return SEVERITIES.find((each) => numbers.some((at) => this.#findings[at].severity === each));
  }
}

const numbersIn = ({ pieces }) => [...new Set(pieces.flatMap(([, numbers]) => numbers))];

const shorten = (text) =>
  text.length > 2 * EXCERPT_MARGIN ? `${text.slice(0, 2 * EXCERPT_MARGIN)}…` : text;

// The arrows walk the rows, and Enter opens one.
byId("thread").addEventListener("keydown", (event) => {
  const { key, target, currentTarget: thread } = event;
  const row = target.closest(".line");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling };
  if (key === "Enter" && target === row) row.click();
  else if (key in next) (row ? next[key] : thread.querySelector(".line"))?.focus();
  else return;
  event.preventDefault();
});
