// The ways in which a thread comes in: pasted, typed, dropped or picked as a file.

import { byId } from "./dom.js";
import { holdsPosts, pickFile, readClipboard, readFile, withoutStyles } from "./files.js";
import { dismiss, notify, toast } from "./notices.js";
import { say } from "./setup.js";

/** `replace` gets a whole new thread, `edit` the text of the editor after each change in it. */
export function acceptThreads({ replace, edit }) {
  const editor = byId("paste");
  const open = async (file) => {
    dismiss("file");
    try {
      replace(await readFile(file));
    } catch (error) {
      notify("file", error.message);
    }
  };

  editor.addEventListener("input", () => edit(editor.value));

  document.addEventListener("paste", (event) => {
    const { target, clipboardData: data } = event;
    if (target !== editor && target.closest?.("input, textarea, dialog")) return;
    const html = data.getData("text/html");
    const posts = holdsPosts(html) ? withoutStyles(html) : null;
    const kept = target === editor ? unselected(editor) : "";
    if (kept.trim()) {
      // A further page of the same thread has to be of the same kind, HTML or text.
      if (!posts || !holdsPosts(kept)) return;
      editor.setRangeText(posts, editor.selectionStart, editor.selectionEnd, "end");
      edit(editor.value);
    } else {
      const text = posts ?? data.getData("text/plain");
      if (text) replace(text);
      else if (data.files.length) open(data.files[0]);
    }
    event.preventDefault();
  });

  const carriesFiles = (event) => event.dataTransfer.types.includes("Files");
  const highlight = (on) => document.body.classList.toggle("dropping", on);
  document.addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    highlight(true);
  });
  document.addEventListener("dragleave", () => highlight(false));
  document.addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    highlight(false);
    const [first, ...others] = event.dataTransfer.files;
    if (others.length) notify("file", say("one_file"));
    else open(first);
  });

  byId("from-file").addEventListener("click", () => pickFile(open));
  byId("from-clipboard").addEventListener("click", async () => {
    const text = await readClipboard().catch(() => "");
    if (text) return replace(text);
    toast(say("paste_by_hand"));
    editor.focus();
  });
}

const unselected = ({ value, selectionStart, selectionEnd }) =>
  value.slice(0, selectionStart) + value.slice(selectionEnd);
