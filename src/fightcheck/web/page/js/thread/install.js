// Shows the two ways to get «Проверить бой» onto a forum, ready to copy.

import { button, h } from "../dom.js";
import { copy } from "../files.js";
import { openDialog, outcomeArea, showOutcome, toast } from "../notices.js";
import { say } from "../setup.js";

const SCRIPT = new URL("button.js", location.href).href;

export function openInstall() {
  const bookmark = outcomeArea();
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  openDialog(
    say("install_title"),
    h("p", say("install_hint")),
    h("h3", say("install_admin")),
    h("p.hint", say("install_admin_hint"), isLocal && ` ${say("install_local")}`),
    toCopy(say("install_line"), say("copy_line"), `<script src="${SCRIPT}" defer></script>`),
    h("h3", say("install_bookmark")),
    h("p.hint", say("install_bookmark_hint")),
    bookmark,
  );
  showOutcome(bookmark, async () => {
    const href = await bookmarklet();
    const onclick = (event) => {
      event.preventDefault();
      toast(say("drag_bookmark"));
    };
    const link = h("a.bookmark", { href, onclick }, say("button_label"));
    return h("div.stack", toCopy(say("install_address"), say("copy_address"), href, link));
  });
}

/** It holds the script itself: one that it had to fetch would open this page too late. */
async function bookmarklet() {
  const response = await fetch(SCRIPT).catch(() => null);
  if (!response?.ok) throw new Error(say("no_script"));
  const source = (await response.text()).replace(/^\s*(\/\/.*|\/\*\*.*\*\/)?\s*/gm, "");
  const code = `{const BOOKMARKED=${JSON.stringify(SCRIPT)};${source}}void 0`;
  return `javascript:${encodeURI(code).replaceAll("#", "%23")}`;
}

function toCopy(label, action, text, other) {
  const onfocus = ({ target }) => target.select();
  return [
    h("input.code", { readonly: true, value: text, "aria-label": label, onfocus }),
    h(
      "div.row",
      other,
      button(action, () => copy(text, say("copied_it"))),
    ),
  ];
}
