// The banner: the verdict with its buttons, or why there is none.

import { latestReview } from "../checking.js";
import { button, byId, fill, h, icon } from "../dom.js";
import { copy } from "../files.js";
import { say, typeset, unbroken } from "../setup.js";
import { canInsert, insertReply } from "../thread/forum.js";
import { replaceThread } from "../thread/store.js";

/** Each verdict's tone and sign. */
export const LOOKS = {
  agrees: ["agrees", "agrees"],
  "same-result": ["error", "warning"],
  "changes-result": ["error", "error"],
  unsure: ["doubt", "doubt"],
};

/** The result is marked while an answer to a doubt, or to the last blow, may still change it. */
export function resultLine({ result, provisional, findings = [] }) {
  const isOpen = provisional || findings.some(({ severity }) => severity === "doubt");
  return h("p.result-line", typeset(result), " ", isOpen && h("span.tag.doubt", say("so_far")));
}

export function showVerdict({ verdict, headline, scope, fights }, findings) {
  const count = (severity) => findings.filter((each) => each.severity === severity).length;
  const counts = [
    fights.length > 1 && say("report.fights_checked", { count: fights.length }),
    ...["error", "doubt", "note"].map(
      (severity) => count(severity) && say(`report.${severity}_count`, { count: count(severity) }),
    ),
  ];
  const summary = counts.filter(Boolean).map(unbroken).join(" · ");
  const [tone, sign] = LOOKS[verdict];
  const [, title, caveats] = headline.match(/(.*?)\.(?: |$)(.*)/);
  const words = [
    caveats && h("p.caveats", typeset(caveats)),
    summary && h("p", summary),
    h("p.scope", scope),
  ];
  if (fights.length) showBanner(tone, sign, title, words.filter(Boolean), replyButtons());
  else showBanner(tone, sign, title, say("report.no_fight"));
  byId("verdict").dataset.verdict = verdict;
}

/** A tap just after an edit waits for the new reply. */
function replyButtons() {
  const withReply = (use) => async () => {
    const review = await latestReview();
    if (review?.report.fights.length) use(review.reply);
  };
  const copyReply = withReply((reply) => copy(reply, say("copied")));
  return [
    canInsert() && button(say("insert_reply"), withReply(insertReply), "primary"),
    button(say("copy_reply"), copyReply, canInsert() ? "plain" : "primary"),
  ];
}

export function showBanner(tone, sign, title, text, actions = null) {
  const badge = sign ? icon(sign) : h("span.spinner");
  const words = h("div.words", h("h1", title), typeof text === "string" ? h("p", text) : text);
  const startOver = button(say("start_over"), () => replaceThread([]));
  fill(byId("verdict"), h(`div.banner.${tone}`, badge, words, h("div.row", actions, startOver)));
  delete byId("verdict").dataset.verdict;
}
