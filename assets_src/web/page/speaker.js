// Once opened, SDL mixes silence on the main thread for ever. This stops the audio clock between sounds.
const LINGER_MS = 500;

export class Speaker {
  #timer;

  constructor(wasm, loop) {
    this.wasm = wasm;
    this.loop = loop;
  }

  // Called when the mixer opens, or a sound starts or ends. A game at rest must be woken to see one end.
  follow(sounding) {
    const context = this.wasm.SDL2?.audioContext;
    clearTimeout(this.#timer);
    if (sounding) {
      context?.resume();
      this.#timer = setTimeout(() => this.#awaitSilence(), LINGER_MS);
    } else {
      this.#timer = setTimeout(() => context?.suspend(), LINGER_MS);
    }
  }

  #awaitSilence() {
    if (this.loop.sounding()) this.#timer = setTimeout(() => this.#awaitSilence(), LINGER_MS);
    else this.loop.wake();
  }
}
