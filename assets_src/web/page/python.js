// Boots Pyodide from files that we fetch ourselves, so that progress is true and no failure goes unseen.
import { inflate, unzip } from "./unzip.js";

export async function startPython(build, download) {
  const runtime = (name) => download.get(build.runtime + name);
  const [wasm, library, game, packages] = await Promise.all([
    runtime("pyodide.asm.wasm"),
    download.get(build.folder + "stdlib.bin").then(inflate),
    download.get(build.archive).then(unzip),
    download.get(build.folder + "compiled.bin").then(inflate).then(unzip),
    runtime("pyodide.asm.js").then(runScript),
    runtime("pyodide.js").then(runScript),
  ]);
  const indexURL = new URL(build.runtime, location.href).href;
  const python = await withFiles(
    {
      [indexURL + "pyodide.asm.wasm"]: new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
      [indexURL + "python_stdlib.zip"]: new Response(library),
    },
    () => loadPyodide({ indexURL, lockFileContents: build.lock, packageBaseUrl: indexURL, env: build.environment }),
  );
  for (const [name, data] of [...game, ...packages]) {
    const path = "/app/" + name.replace(/^assets\//, "");
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, data, { canOwn: true });
  }
  return python;
}

async function runScript(bytes) {
  const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  await import(url);
  URL.revokeObjectURL(url);
}

// Pyodide takes addresses, not bytes, and waits for ever if its WebAssembly is refused. So, while it
// loads, answer its requests from `files`, and watch the instantiation.
async function withFiles(files, load) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url, options) => files[url] ?? fetch(url, options);
      WebAssembly.instantiateStreaming = (...source) => {
        const result = instantiateStreaming(...source);
        result.catch(reject);
        return result;
      };
      load().then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
