// Files and the clipboard, in and out.

import { call } from "./api.js";
import { h } from "./dom.js";
import { openDialog, toast } from "./notices.js";
import { say, setup } from "./setup.js";

/** `use` gets the files that were picked, as its arguments. */
export function pickFile(use, multiple = false) {
  const input = h("input", { type: "file", multiple, onchange: () => use(...input.files) });
  input.click();
}

/** Why a file or a Blob cannot be checked, or false. */
export const tooLarge = ({ size }) =>
  size > setup.paste_bytes && say("too_large", { megabytes: setup.paste_bytes / 2 ** 20 });

/** A file's text. Python finds its encoding, just as the command does. */
export async function readFile(file) {
  if (tooLarge(file)) throw new Error(tooLarge(file));
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(say("unreadable_file", { name: file.name })));
    reader.readAsDataURL(file);
  });
  const [, base64 = ""] = address.split(";base64,");
  return (await call("decode", { file: base64 })).text;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What was copied: the clipboard's HTML if it holds forum posts, else its text. */
export function copied(html, text) {
  if (!/<div\s[^<>]*\bpost-content\b/.test(html)) return text;
  // A browser copies every computed style too, which is nine tenths of the size.
  const struckOut = (style) => (/line-through/.test(style) ? STRUCK_OUT : "");
  return html.replace(/<\w[^<>]*>/g, (tag) => tag.replace(/ style="[^"]*"/, struckOut));
}

const STRUCK_OUT = ' style="text-decoration: line-through"';

export async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  const read = async (type) =>
    item?.types.includes(type) ? (await item.getType(type)).text() : "";
  return copied(await read("text/html"), await read("text/plain"));
}

/** Says `done`, or shows the text to be copied by hand. */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    // Browsers refuse the clipboard to a page that came over plain HTTP from another machine.
    const box = h("textarea.reply", { readonly: true, "aria-labelledby": "dialog-title" }, text);
    openDialog(say("to_copy"), h("p.hint", say("copy_by_hand")), box);
    box.select();
  }
}
