// Changes to one thing, as steps that can be undone and redone. Each tab has its own.

import { saveTab, tab } from "./tab.js";

const MOST_STEPS = 30;

/** Fires `change` after each change, undo and redo. */
export class Timeline extends EventTarget {
  #name;
  #subject;
  #last = Promise.resolve();

  /**
   * `subject.read()` gives the value. `subject.write(to, from)` changes it, and may refuse by
   * throwing. On undo and redo, `from` is what the value was at the other end of the step.
   */
  constructor(name, subject) {
    super();
    this.#name = name;
    this.#subject = subject;
  }

  get steps() {
    return (tab.steps[this.#name] ??= { done: [], undone: [] });
  }

  /**
   * `next` gets the value and gives the new one. `label` is the message that names the step.
   * Changes in a row with the same `burst` are one step. Resolves to the step, if there was one.
   */
  change(label, next, burst) {
    return this.#inTurn(async () => {
      const before = this.#subject.read();
      await this.#subject.write(await next(before));
      const step = { label, burst, before, after: this.#subject.read() };
      if (isSame(step.after, before)) return false;
      const { done, undone } = this.steps;
      if (burst && done.at(-1)?.burst === burst) step.before = done.pop().before;
      done.push(step);
      done.splice(0, done.length - MOST_STEPS);
      undone.length = 0;
      return step;
    });
  }

  /** Resolves to the step, or to false if there is none. */
  undo() {
    return this.#move("done", "undone", ({ before, after }) => [before, after]);
  }

  redo() {
    return this.#move("undone", "done", ({ before, after }) => [after, before]);
  }

  #move(from, to, ends) {
    return this.#inTurn(async () => {
      const step = this.steps[from].at(-1);
      if (!step) return false;
      await this.#subject.write(...ends(step));
      this.steps[to].push(this.steps[from].pop());
      return step;
    });
  }

  /**
   * Changes take turns, so that a slow one is not lost under the next. A turn does not wait for
   * the storage, or the value would lag behind her typing.
   */
  async #inTurn(work) {
    const turn = this.#last.then(work).then((step) => {
      const saving = step && saveTab();
      if (step) this.dispatchEvent(new Event("change"));
      return { step, saving };
    });
    this.#last = turn.catch(() => {});
    const { step, saving } = await turn;
    await saving;
    return step;
  }
}

export const isSame = (one, other) =>
  one === other || JSON.stringify(one) === JSON.stringify(other);
