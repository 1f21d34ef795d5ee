// usage: node in_pyodide.mjs PYODIDE_FOLDER WORK_FOLDER SCRIPT ENVIRONMENT_JSON
// Runs a Python script in Pyodide, with WORK_FOLDER's app/ and out/ at /app and /out, and its library.zip.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, work, script, environment] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const stdLibURL = join(work, "library.zip");
const python = await loadPyodide({ indexURL: runtime, stdLibURL, env: JSON.parse(environment) });
for (const name of ["app", "out"]) python.mountNodeFS(`/${name}`, join(work, name));
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
