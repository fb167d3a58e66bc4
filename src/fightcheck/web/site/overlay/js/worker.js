// Runs web/calls under Pyodide.

import createPyodideModule from "../python/pyodide.asm.js";
import { downloadBytes, lockFile } from "../python/build.js";
import { loadPyodide } from "../python/pyodide.js";

/** The rest of the progress bar stands for starting Python. */
const DOWNLOAD_SHARE = 0.8;
const folder = new URL("../python/", import.meta.url).href;
const report = (share) => postMessage({ kind: "progress", share });
const fail = (error) => postMessage({ kind: "failed", cause: String(error) });

// Pyodide reports neither the progress nor the failure of its downloads, so they are watched here.
const plainFetch = fetch;
self.fetch = (...request) => {
  const download = plainFetch(...request);
  download.then(countBytes).catch(fail);
  return download;
};

let received = 0;

function countBytes(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const write = (chunk) => report((DOWNLOAD_SHARE * (received += chunk.length)) / downloadBytes);
  return response.clone().body.pipeTo(new WritableStream({ write }));
}

async function start() {
  const [pyodide, archive] = await Promise.all([
    loadPyodide({ indexURL: folder, lockFileContents: lockFile, createPyodideModule }),
    fetch(`${folder}fightcheck.zip`).then((response) => response.arrayBuffer()),
  ]);
  report((1 + DOWNLOAD_SHARE) / 2);
  pyodide.unpackArchive(archive, "zip", { extractDir: "/app" });
  const answer = pyodide.runPython(`
    import sys
    sys.path.insert(0, "/app")
    from fightcheck.web.calls import answer
    lambda name, body: list(answer(name, body))
  `);
  self.onmessage = ({ data: { name, body } }) => {
    try {
      const result = answer(name, body);
      postMessage({ kind: "answer", status: result.get(0), body: result.get(1) });
      result.destroy();
    } catch (error) {
      postMessage({ kind: "answer", crash: error.type ?? error.name });
    }
  };
  postMessage({ kind: "ready" });
}

start().catch(fail);
