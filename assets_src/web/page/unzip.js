// Reads the build's own archives: a zlib stream round a zip that is only stored, with no comment or folders.
// Unlike Python's inflater, the browser's can work while the interpreter is still being compiled.
const END_RECORD_SIZE = 22;

export function unzip(bytes) {
  const view = new DataView(bytes.buffer);
  const u16 = (at) => view.getUint16(at, true);
  const files = [];
  for (let at = 0, left = u16(bytes.length - END_RECORD_SIZE + 10); left > 0; left--) {
    const nameEnd = at + 30 + u16(at + 26);
    const start = nameEnd + u16(at + 28);
    const end = start + view.getUint32(at + 18, true);
    files.push([new TextDecoder().decode(bytes.subarray(at + 30, nameEnd)), bytes.subarray(start, end)]);
    at = end;
  }
  return files;
}

export async function inflate(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
