// Reads the build's own zips (no comment, no folders) with the browser's inflater.
// Unlike Python's, it can work while the interpreter is still being compiled.
const END_RECORD_SIZE = 22;
const STORED = 0;

export function unzip(bytes) {
  const view = new DataView(bytes.buffer);
  const u16 = (at) => view.getUint16(at, true);
  const u32 = (at) => view.getUint32(at, true);
  const files = [];
  for (let at = 0, left = u16(bytes.length - END_RECORD_SIZE + 10); left > 0; left--) {
    const nameEnd = at + 30 + u16(at + 26);
    const start = nameEnd + u16(at + 28);
    const end = start + u32(at + 18);
    const name = new TextDecoder().decode(bytes.subarray(at + 30, nameEnd));
    const data = bytes.subarray(start, end);
    files.push(u16(at + 8) === STORED ? [name, data] : inflate(data, "deflate-raw").then((whole) => [name, whole]));
    at = end;
  }
  return Promise.all(files);
}

export async function inflate(bytes, format = "gzip") {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream(format));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
