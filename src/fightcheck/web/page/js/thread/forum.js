// The page's side of the talk with page/button.js, on the forum's page that opened this one.
// It is heard from no other window, and is sent nothing but `ready` and, on her tap, the reply.

import { copy } from "../files.js";
import { notify, toast } from "../notices.js";
import { say } from "../setup.js";
import { stopWaiting, wait } from "../waiting.js";
import { faultOf } from "./intake.js";
import { replaceThread, thread, threadTimeline } from "./store.js";

const ANSWER_MILLISECONDS = 2000;
const WATCH_MILLISECONDS = 1000;

/** The button gives each of its taps a ticket, which ties a thread to the form for its reply. */
const ticket = new URLSearchParams(location.hash.slice(1)).get("forum");
let onInserted = () => {};
let expecting = false;
let watching;

export const isExpectingTopic = () => expecting;

const forumOf = ({ parts }) => parts.find(({ forum }) => forum && forum.ticket === ticket)?.forum;

const isForumOpen = () => Boolean(opener) && !opener.closed;

export const canInsert = () => Boolean(forumOf(thread())) && isForumOpen();

export async function listenToForum() {
  if (!ticket || !opener) return;
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== opener || !Object.hasOwn(REACTIONS, data?.fightcheck)) return;
    if (expecting || data.fightcheck === "inserted") REACTIONS[data.fightcheck](data, origin);
  });
  const { done, undone } = threadTimeline.steps;
  if ([thread(), ...[...done, ...undone].map(({ after }) => after)].some(forumOf)) return;
  expecting = true;
  // The last fight's verdict must not pass for this topic's.
  await replaceThread([], ticket);
  wait("forum", say("gathering"), 0);
  watching = setInterval(() => isForumOpen() || fail(say("forum_closed")), WATCH_MILLISECONDS);
  opener.postMessage({ fightcheck: "ready" }, "*");
}

const REACTIONS = {
  progress({ posts, total }) {
    const [count, share] = [Number(posts), Math.min(posts / total, 1) || 0];
    wait("forum", say("gathered", { count }), share);
  },
  topic({ text }, origin) {
    const parts = [{ text: String(text), forum: { origin, ticket } }];
    const fault = faultOf(parts);
    finish(fault);
    if (!fault) replaceThread(parts, ticket);
  },
  failed: ({ cause }) => fail(String(cause).slice(0, 200)),
  inserted: ({ done }) => onInserted(done),
};

export function giveUpTopic() {
  if (expecting) fail(say("button_no_answer"));
}

const fail = (cause) => finish(say("forum_failed", { cause }));

function finish(fault) {
  expecting = false;
  clearInterval(watching);
  stopWaiting("forum");
  if (fault) notify("intake", fault);
  threadTimeline.dispatchEvent(new Event("change"));
}

/** A guest and a closed topic have no form, and the forum's tab may have moved on. */
export async function insertReply(reply) {
  const inserted = new Promise((resolve) => {
    onInserted = resolve;
    setTimeout(resolve, ANSWER_MILLISECONDS);
  });
  if (canInsert()) opener.postMessage({ fightcheck: "reply", reply }, forumOf(thread()).origin);
  if (await inserted) toast(say("inserted"), [say("back_to_forum"), () => close()]);
  else await copy(reply, say("not_inserted"));
}
