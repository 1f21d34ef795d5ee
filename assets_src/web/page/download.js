// Fetches the files that the game needs, counting their bytes against the sizes that the build recorded.
const FIRST_STALL_MS = 30_000;

export class Download {
  failure; // the first one; the other files fail only because it stops them
  #received = 0;
  #stop = new AbortController();
  #stall;

  constructor(sizes, report, patience = FIRST_STALL_MS) {
    this.patience = patience;
    this.sizes = sizes;
    this.report = report;
    this.total = Object.values(sizes).reduce((sum, size) => sum + size);
  }

  async get(path, cache = "default") {
    try {
      this.#count(0);
      const response = await fetch(path, { cache, signal: this.#stop.signal });
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return await this.#read(response.body.getReader(), this.sizes[path]);
    } catch (error) {
      this.failure ??= new Error(`${path}: ${error.message}`);
      this.#stop.abort();
      clearTimeout(this.#stall);
      throw this.failure;
    }
  }

  async #read(reader, size) {
    const bytes = new Uint8Array(size);
    let filled = 0;
    for (let part; !(part = await reader.read()).done; filled += part.value.length) {
      if (filled + part.value.length > size) throw new Error(`more than the ${size} bytes expected`);
      bytes.set(part.value, filled);
      this.#count(part.value.length);
    }
    if (filled < size) throw new Error(`only ${filled} of ${size} bytes arrived`);
    return bytes;
  }

  #count(bytes) {
    this.#received += bytes;
    this.report(this.#received / this.total);
    clearTimeout(this.#stall);
    if (this.#received < this.total) {
      this.#stall = setTimeout(() => this.#stop.abort(new Error("the server stopped sending")), this.patience);
    }
  }
}
