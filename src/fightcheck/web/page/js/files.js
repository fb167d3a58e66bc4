// Files and the clipboard, in and out.

import { call } from "./api.js";
import { h } from "./dom.js";
import { say, setup } from "./setup.js";

export function pickFile(use) {
  const input = h("input", { type: "file", onchange: () => use(input.files[0]) });
  input.click();
}

/** A file's text. Python finds its encoding, just as the command does. */
export async function readFile(file) {
  if (file.size > setup.paste_bytes) {
    throw new Error(say("too_large", { megabytes: setup.paste_bytes / 2 ** 20 }));
  }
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

export const holdsPosts = (html) => /<div\s[^<>]*\bpost-content\b/.test(html);

/** A browser copies every computed style too, which is nine tenths of the size. */
export const withoutStyles = (html) =>
  html.replace(/<\w[^<>]*>/g, (tag) => tag.replace(/ style="[^"]*"/, ""));

/** The clipboard's HTML if it holds forum posts, else its text. */
export async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  const read = async (type) =>
    item?.types.includes(type) ? (await item.getType(type)).text() : "";
  const html = await read("text/html");
  return holdsPosts(html) ? withoutStyles(html) : read("text/plain");
}
