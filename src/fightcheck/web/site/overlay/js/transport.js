// Carries calls to Python in a web worker. The static site has this in place of the server's file.

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const waiting = [];
let progress = 0;
let onProgress = () => {};

const ready = new Promise((resolve, reject) => {
  worker.onerror = reject;
  worker.onmessage = ({ data }) => {
    if (data.kind === "progress") onProgress((progress = data.share));
    else if (data.kind === "ready") resolve();
    else if (data.kind === "failed") reject(new Error(data.cause));
    else waiting.shift()(data);
  };
});

export const privacy = "privacy_static";

export async function whenReady(showProgress) {
  onProgress = showProgress;
  showProgress(progress);
  await ready;
  // Only now, so that it copies the files from the browser's cache and not over the network again.
  // The page works without it, as on a host with no HTTPS, but then not offline.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

/** The worker answers in the order of asking. */
export async function send(name, body) {
  await ready;
  worker.postMessage({ name, body });
  return new Promise((resolve) => waiting.push(resolve));
}

export const failure = "python_failed";
