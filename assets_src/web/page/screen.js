// Keeps the canvas at one pixel for each of the display's, and copies what pygame painted on to it.
const MAX_RATIO = 3;
const MAX_PIXELS = 3840 * 2400;

export class Screen {
  #stale = true;
  #address = 0;
  #scratch;

  constructor(canvas, wasm, loop) {
    this.canvas = canvas;
    this.wasm = wasm;
    this.context = canvas.getContext("2d", { alpha: false });
    this.loop = loop;
    const refit = () => this.redraw();
    // Moving to another display changes the ratio and not the size.
    const watchRatio = () => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
      refit();
    };
    watchRatio();
    window.addEventListener("resize", refit);
    canvas.addEventListener("contextrestored", refit); // a phone may drop a background tab's picture
  }

  // At the next frame the game measures and paints everything afresh.
  redraw() {
    this.#stale = true;
    this.loop.wake();
  }

  fit(resize) {
    if (!this.#stale) return;
    this.#stale = false;
    const room = this.canvas.parentElement.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, MAX_RATIO, Math.sqrt(MAX_PIXELS / (room.width * room.height)));
    const [width, height] = [room.width, room.height].map((length) => Math.max(1, Math.round(length * ratio)));
    Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    this.#scratch = new Int32Array(width * height);
    this.#address = resize(width, height, ratio);
  }

  present(x, y, width, height) {
    const stride = this.canvas.width;
    const right = Math.min(x + width, stride);
    const bottom = Math.min(y + height, this.canvas.height);
    [x, y] = [Math.max(x, 0), Math.max(y, 0)];
    [width, height] = [right - x, bottom - y];
    if (width <= 0 || height <= 0) return;
    // HEAP32 is replaced whenever the memory grows, so it is looked up each time.
    toRgba(this.wasm.HEAP32, (this.#address >>> 2) + y * stride + x, stride, this.#scratch, width, height);
    const bytes = new Uint8ClampedArray(this.#scratch.buffer, 0, width * height * 4);
    this.context.putImageData(new ImageData(bytes, width, height), x, y);
  }
}

function toRgba(source, first, stride, target, width, height) {
  for (let row = 0, to = 0; row < height; row++) {
    for (let from = first + row * stride, end = from + width; from < end; from++) {
      const pixel = source[from];
      target[to++] = 0xff000000 | (pixel << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
    }
  }
}
