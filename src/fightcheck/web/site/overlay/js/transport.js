// Carries calls to Python in a web worker. The static site has this in place of the server's file.

export const privacy = "privacy_static";
export const failure = "python_failed";

/** Calls that wait their turn. While Python is `busy`, the first is in its hands. */
const queue = [];
let worker;
let state = "stopped";

/**
 * Starts Python, or starts it again. A `python` event on the window tells how its loading goes:
 * its detail has the `share` that is done, which ends at 1, or `failed`.
 */
export function start() {
  worker?.terminate();
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = REACTIONS.failed;
  worker.onmessage = ({ data }) => REACTIONS[data.kind](data);
  state = "loading";
  report({ share: 0 });
}

export function send(name, body, signal) {
  if (state === "stopped") start();
  return new Promise((resolve, reject) => {
    queue.push({ name, body, signal, resolve, reject });
    if (state === "idle") handOver();
  });
}

const report = (detail) => dispatchEvent(new CustomEvent("python", { detail }));

const REACTIONS = {
  progress: report,
  ready() {
    report({ share: 1 });
    // Only now, so that it copies the files from the browser's cache and not over the network
    // again. The page works without it, as on a host with no HTTPS, but then not offline.
    navigator.serviceWorker?.register("offline.js").catch(console.warn);
    handOver();
  },
  answer(answer) {
    queue.shift().resolve(answer);
    handOver();
  },
  failed() {
    worker.terminate();
    state = "stopped";
    report({ failed: true });
    for (const { reject } of queue.splice(0)) reject();
  },
};

function handOver() {
  while (queue[0]?.signal?.aborted) queue.shift().reject();
  state = queue.length ? "busy" : "idle";
  if (queue.length) worker.postMessage({ name: queue[0].name, body: queue[0].body });
}

start(); // index.html loads this first, so that Python does not wait for the rest of the page.
