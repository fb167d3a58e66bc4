// Runs pack.py under Pyodide: node pack.mjs PYODIDE PACKAGES ARCHIVES (three folders).

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, packages, archives] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/app", packages);
  pyodide.mountNodeFS("/archives", archives);
  pyodide.pyimport("sys").path.insert(0, "/app");
  pyodide.pyimport("fightcheck.web.site.pack").pack("/archives");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
