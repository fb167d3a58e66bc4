// The ways in which text comes in: pasted, dropped or picked as a file.

import { button, byId, h, on } from "../dom.js";
import { copied, pickFile, readClipboard, readFile, tooLarge } from "../files.js";
import { closeDialog, dismiss, notify, openDialog, toast } from "../notices.js";
import { say } from "../setup.js";
import { box, isOpen } from "./box.js";
import { addParts, isEmpty, replaceThread } from "./store.js";

/** Profiles, specs and journals all begin with their format's number. */
const OWN_DOCUMENT = /^(?:#.*\n|\s)*(?:\{\s*")?format"?\s*:\s*\d/;

export function acceptThreads() {
  document.addEventListener("paste", paste);
  acceptDrops();
  on("other-thread", () => dismiss("intake"));
  byId("from-file").addEventListener("click", () => pickFile(open, true));
  byId("from-clipboard").addEventListener("click", async () => {
    const text = await readClipboard().catch(() => "");
    if (text) return take([{ text }]);
    toast(say("paste_by_hand"));
    box.focus();
  });
}

function paste(event) {
  const { target, clipboardData: data } = event;
  if (target !== box && target.closest?.("input, textarea, dialog")) return;
  const plain = data.getData("text/plain");
  const text = copied(data.getData("text/html"), plain);
  if (target === box && box.value && text && text === plain && !isMarkup(text)) return;
  event.preventDefault();
  if (text) take([{ text }]);
  else if (data.files.length) open(...data.files);
}

function acceptDrops() {
  const highlight = (isOver) => document.body.classList.toggle("dropping", isOver);
  const onFiles = (name, act) =>
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      highlight(name === "dragover");
      act?.(...event.dataTransfer.files);
    });
  onFiles("dragover");
  onFiles("dragleave");
  onFiles("drop", open);
}

async function open(...files) {
  const read = async (file) => {
    try {
      return { name: file.name, text: await readFile(file) };
    } catch (error) {
      throw new Error(`${file.name}: ${error.message}`);
    }
  };
  await Promise.all(files.map(read)).then(take, (error) => refuse(error.message));
}

/** Whether text continues the thread is never guessed: unless the box is open, she is asked. */
function take(parts) {
  dismiss("intake");
  const fault = faultOf(parts);
  if (fault) return refuse(fault);
  if (isEmpty()) return replaceThread(parts);
  if (isOpen()) return addParts(parts);
  const choice = (label, act, look) => {
    const choose = () => {
      closeDialog();
      act(parts);
    };
    return button(label, choose, look);
  };
  const add = choice(say("add_to_thread"), addParts, "primary");
  openDialog(say("ask_where"), h("div.choices", add, choice(say("new_thread"), replaceThread)));
  add.focus();
}

export function faultOf(parts) {
  for (const { name = say("pasted"), text } of parts) {
    if (!text.trim()) return say("empty_part", { name });
    if (OWN_DOCUMENT.test(text.slice(0, 2000))) return say("not_a_thread", { name });
  }
  return tooLarge(new Blob(parts.map(({ text }) => text)));
}

const refuse = (cause) => notify("intake", isEmpty() ? cause : `${cause} ${say("thread_kept")}`);

/** HTML and the forum's JSON are never shown raw: their lines are corrected one by one. */
export const isMarkup = (text) => /^\s*\[?\s*\{\s*"|<\/[a-z]\w*>/i.test(text);
