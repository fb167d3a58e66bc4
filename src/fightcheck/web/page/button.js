// Runs on a forum's topic: adds the button that hands the whole topic to the checking page.
// The other side of the talk is js/thread/forum.js. Forums are windows-1251, so this is ASCII.

(() => {
  /** web/assets.py fills this in. */
  const WORDS = {};
  const FIELDS = "id,username,message,posted,edited,num_replies,subject,topic_id";
  const PAGE_SIZE = 100;
  const MOST_SKIPPED = 1000;
  const PAUSE_MILLISECONDS = 500;
  const PATIENCE_MILLISECONDS = 20000;
  const ATTEMPTS = 3;
  const ENOUGH_SHOWN = 4;

  // A bookmark holds this script, with its address in BOOKMARKED.
  const isBookmark = typeof BOOKMARKED === "string";
  const page = new URL(".", isBookmark ? BOOKMARKED : document.currentScript.src);

  const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));

  function start() {
    const topic = document.getElementById("pun-viewtopic");
    if (isBookmark) return topic ? check() : alert(WORDS.not_topic);
    const posts = topic?.querySelectorAll(".post") ?? [];
    if (!posts.length || document.querySelector(".fightcheck")) return;
    posts[0].parentNode.before(button());
    posts[0].parentNode.after(button());
  }

  function button() {
    const [holder, control] = ["p", "button"].map((tag) => document.createElement(tag));
    Object.assign(control, { type: "button", className: "button", textContent: WORDS.label });
    control.style.cssText = "min-height: 40px; padding: 0 16px; cursor: pointer";
    control.addEventListener("click", check);
    holder.className = "fightcheck";
    holder.style.cssText = "clear: both; margin: 8px 0; text-align: right";
    holder.append(control);
    return holder;
  }

  /** The page is opened before anything is awaited, or the browser would block it. */
  function check() {
    const checker = window.open(`${page}#forum=${Math.random().toString(36).slice(2)}`);
    if (!checker) return alert(WORDS.blocked);
    const tell = (message) => checker.postMessage(message, page.origin);
    const outcome = gather((posts, total) => tell({ fightcheck: "progress", posts, total })).then(
      (response) => ({ fightcheck: "topic", text: JSON.stringify({ response }) }),
      (error) => ({ fightcheck: "failed", cause: error.message }),
    );
    window.addEventListener("message", ({ source, origin, data }) => {
      if (source !== checker || origin !== page.origin) return;
      if (data.fightcheck === "ready") outcome.then(tell);
      if (data.fightcheck === "reply") tell({ fightcheck: "inserted", done: reply(data.reply) });
    });
  }

  /** The API skips only so many posts, so the rest of a long topic is read from its end. */
  async function gather(report) {
    const query = { topic_id: await topicId(), fields: FIELDS, sort_by: "id", limit: PAGE_SIZE };
    const posts = new Map();
    const read = async (direction) => {
      for (let skip = 0; skip <= MOST_SKIPPED; await pause()) {
        const batch = await ask({ ...query, sort_dir: direction, skip });
        const known = posts.size;
        for (const post of batch) posts.set(Number(post.id), post);
        const total = Number(batch[0]?.num_replies) + 1;
        report(posts.size, total);
        if (posts.size === known || posts.size >= total) return true;
        skip += batch.length;
      }
    };
    if (!(await read("asc"))) await read("desc");
    if (!posts.size) throw new Error(WORDS.no_posts);
    return withShown([...posts.values()].sort((one, other) => one.id - other.id));
  }

  /** The API has a roll's code, and only a live page has the face that players saw. */
  async function withShown(posts) {
    const rolling = posts.filter(({ message }) => /\[dice=/i.test(message));
    const copyFrom = (live) => {
      for (const post of rolling) {
        post.shown ??= live?.getElementById(`p${post.id}-content`)?.innerHTML;
      }
    };
    copyFrom(document);
    for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1) {
      const unseen = rolling.filter(({ shown }) => !shown);
      if (!unseen.length || rolling.length - unseen.length >= ENOUGH_SHOWN) break;
      await inHiddenFrame(`/viewtopic.php?pid=${unseen[0].id}`, copyFrom);
    }
    return posts;
  }

  /** Lets the forum's own scripts draw another page of the topic. */
  async function inHiddenFrame(src, use) {
    const frame = Object.assign(document.createElement("iframe"), { src, hidden: true });
    frame.sandbox = "allow-scripts allow-same-origin"; // So that it cannot lead this tab away.
    await new Promise((resolve) => {
      frame.onload = resolve;
      setTimeout(resolve, PATIENCE_MILLISECONDS / ATTEMPTS);
      document.body.append(frame);
    });
    use(frame.contentDocument);
    frame.remove();
  }

  /** An address that leads to a post has no topic's id in it. */
  async function topicId() {
    const id = new URLSearchParams(location.search).get("id");
    if (id) return id;
    const post = document.querySelector("#pun-viewtopic .post").id.slice(1);
    const [found] = await ask({ post_id: post, fields: "id,topic_id" });
    if (!found) throw new Error(WORDS.no_posts);
    return found.topic_id;
  }

  async function ask(query) {
    const address = `/api.php?${new URLSearchParams({ method: "post.get", ...query })}`;
    for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1, await pause()) {
      const answer = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) })
        .then((response) => response.json())
        .catch(() => null);
      if (answer?.error) throw new Error(answer.error.message ?? JSON.stringify(answer.error));
      if (Array.isArray(answer?.response)) return answer.response;
    }
    throw new Error(WORDS.no_answer);
  }

  /** Adds to what she has typed, and never posts. windows-1251 has no true minus sign. */
  function reply(text) {
    const form = document.getElementById("main-reply");
    if (!form) return false;
    const added = (form.value ? "\n" : "") + text.replaceAll("\u2212", "-");
    form.selectionStart = form.selectionEnd = form.value.length;
    // The forum's own function also knows of any editor that stands in for the box.
    if (typeof window.insert === "function") window.insert(added);
    else form.value += added;
    form.scrollIntoView({ block: "center" });
    return true;
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
