// Fetches the files that the game needs, counting their bytes against the sizes that the build recorded.
export class Download {
  failure; // the first one; the other files fail only because it stops them
  #received = 0;
  #stop = new AbortController();

  // `patience` is how many seconds the server may send nothing.
  constructor(sizes, report, patience = 30) {
    this.sizes = sizes;
    this.report = report;
    this.patience = patience;
    this.total = Object.values(sizes).reduce((sum, size) => sum + size);
  }

  async get(path, cache = "default") {
    // Ticks are counted, not time, so that a page too busy to read is not taken for a silent server.
    let ticks = 0;
    let seen = this.#received;
    const watch = setInterval(() => {
      ticks = seen === this.#received ? ticks + 1 : 0;
      seen = this.#received;
      if (ticks >= this.patience) this.#stop.abort(new Error("the server stopped sending"));
    }, 1000);
    try {
      const response = await fetch(path, { cache, signal: this.#stop.signal });
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return await this.#read(response.body.getReader(), this.sizes[path]);
    } catch (error) {
      this.failure ??= new Error(`${path}: ${error.message}`);
      this.#stop.abort();
      throw this.failure;
    } finally {
      clearInterval(watch);
    }
  }

  async #read(reader, size) {
    const bytes = new Uint8Array(size);
    let filled = 0;
    for (let part; !(part = await reader.read()).done; filled += part.value.length) {
      if (filled + part.value.length > size) throw new Error(`more than the ${size} bytes expected`);
      bytes.set(part.value, filled);
      this.#received += part.value.length;
      this.report(this.#received / this.total);
    }
    if (filled < size) throw new Error(`only ${filled} of ${size} bytes arrived`);
    return bytes;
  }
}
