// Boots Pyodide from files that we fetch ourselves, so that progress is true and no failure goes unseen.
import { inflate, unzip } from "./unzip.js";

// `language` promises the files of the player's language, each under app/.
export async function startPython(build, download, language) {
  const [python, game, words] = await Promise.all([
    boot(build, download),
    download.get(build.folder + "game.bin").then(inflate).then(unzip).then(compileAhead),
    language,
  ]);
  for (const [name, data] of [...[...game].map(([name, data]) => ["app/" + name, data]), ...words]) {
    const path = "/" + name;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, data, { canOwn: true });
  }
  return python;
}

async function boot(build, download) {
  const runtime = (name) => download.get(build.runtime + name);
  const [wasm, library] = await Promise.all([
    runtime("pyodide.asm.wasm").then((bytes) => WebAssembly.compile(bytes)),
    download.get(build.folder + "stdlib.bin").then(inflate),
    runtime("pyodide.asm.js").then(runScript),
    runtime("pyodide.js").then(runScript),
  ]);
  const indexURL = new URL(build.runtime, location.href).href;
  // Pyodide takes addresses, not bytes, and waits for ever if its WebAssembly is refused. So, while it
  // loads, stand in for the two functions that it would use.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url) => new Response(String(url).endsWith("python_stdlib.zip") ? library : null);
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(wasm, imports).then((instance) => ({ instance, module: wasm }), reject);
      const { lock, environment } = build;
      loadPyodide({ indexURL, packageBaseUrl: indexURL, lockFileContents: lock, env: environment }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// Importing pygame compiles it on the main thread, unless the browser already holds those bytes compiled.
const held = [];
function compileAhead(files) {
  for (const [name, data] of files) if (name.endsWith(".so")) held.push(WebAssembly.compile(data).catch(() => {}));
  return files;
}

async function runScript(bytes) {
  const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  await import(url);
  URL.revokeObjectURL(url);
}
