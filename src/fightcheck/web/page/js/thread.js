// The thread as it was read, with the places of findings marked. See web/transcript.py.

import { button, byId, fill, h, leadTo } from "./dom.js";
import { say } from "./setup.js";

const WINDOW = 600;
const SEVERITIES = ["error", "doubt", "note"];
const EXCERPT_MARGIN = 90;

export class Thread {
  #rows;
  #findings;
  #rowsOf;

  constructor(rows, findings) {
    this.#rows = rows;
    this.#findings = findings;
    this.#rowsOf = findings.map(() => new Set());
    rows.forEach(({ pieces = [] }, index) => {
      for (const number of pieces.flatMap(([, numbers]) => numbers))
        this.#rowsOf[number].add(index);
    });
  }

  /** Shows the rows from `from` on. A very long thread is shown a window at a time. */
  show(from = 0) {
    const to = Math.min(from + WINDOW, this.#rows.length);
    const turn = (label, start, row) => {
      const go = () => {
        this.show(start);
        leadTo(byId(`row-${row}`));
      };
      return h("div.more", button(say(label), go));
    };
    fill(
      byId("thread"),
      from > 0 && turn("earlier_lines", Math.max(0, from - WINDOW), from - 1),
      this.#rows.slice(from, to).map((row, index) => this.#row(row, from + index)),
      to < this.#rows.length && turn("later_lines", to, to),
    );
  }

  /** Where the thread has a scroll bar of its own, brings its first error or doubt into view. */
  scrollToFirstFault() {
    const [thread, line] = [byId("thread"), document.querySelector(".line:is(.error, .doubt)")];
    const top = line ? line.offsetTop - thread.clientHeight / 3 : 0;
    thread.scrollTo({ top, behavior: "instant" });
  }

  /** The indices of the rows that a finding marks. */
  rowsOf(number) {
    return [...this.#rowsOf[number]];
  }

  leadTo(index) {
    if (!byId(`row-${index}`)) this.show(Math.max(0, index - WINDOW / 2));
    leadTo(byId(`row-${index}`));
  }

  /** A row cut down to what one finding marks in it, and a little around. */
  excerpt(index, number) {
    const { line, pieces } = this.#rows[index];
    const marked = pieces.map(([, numbers]) => numbers.includes(number));
    const [first, last] = [marked.indexOf(true), marked.lastIndexOf(true) + 1];
    const text = (from, to) =>
      pieces
        .slice(from, to)
        .map(([text]) => text)
        .join("");
    const [before, after] = [text(0, first), text(last)];
    const inside = pieces
      .slice(first, last)
      .map(([text], at) => (marked[first + at] ? h("mark", shorten(text)) : shorten(text)));
    const start = before.length > EXCERPT_MARGIN ? `…${before.slice(-EXCERPT_MARGIN)}` : before;
    return [h("span.number", line), h("span.text", start, inside, shorten(after))];
  }

  #row({ author, post, line, pieces }, index) {
    const attributes = { id: `row-${index}`, tabindex: -1 };
    if (!pieces) return h("h3.author", attributes, author, post ? h("span", `#${post}`) : null);
    const numbers = pieces.flatMap(([, numbers]) => numbers);
    const unread = numbers.some((number) => this.#findings[number].code === "unread");
    const piece = ([text, numbers]) => (numbers.length ? this.#mark(text, numbers) : text);
    return h(
      numbers.length ? `div.line.marked.${this.#severity(numbers)}` : "div.line",
      attributes,
      h("span.number", line !== this.#rows[index - 1]?.line && line),
      h("span.text", pieces.map(piece), unread && h("span.tag", say("unread"))),
    );
  }

  #mark(text, numbers) {
    const severity = this.#severity(numbers);
    const number = numbers.find((each) => this.#findings[each].severity === severity);
    const onclick = (event) => {
      event.preventDefault();
      dispatchEvent(new CustomEvent("show-finding", { detail: number }));
    };
    const title = `${say(`report.${severity}`)}. ${this.#findings[number].message}`;
    return h(`a.${severity}`, { href: `#finding-${number}`, title, onclick }, h("mark", text));
  }

  #severity(numbers) {
    return SEVERITIES.find((each) => numbers.some((at) => this.#findings[at].severity === each));
  }
}

const shorten = (text) =>
  text.length > 2 * EXCERPT_MARGIN ? `${text.slice(0, 2 * EXCERPT_MARGIN)}…` : text;
