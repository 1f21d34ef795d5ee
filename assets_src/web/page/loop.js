// Calls the game's Driver (game/host/browser.py) when there is something to do, and not otherwise.
const HIDDEN_PAUSE_MS = 50;

export class Loop {
  #driver;
  #screen;
  #running = false;
  #frame;
  #timer;

  constructor(fail) {
    this.fail = fail;
  }

  attach(driver, screen) {
    // Pyodide destroys a borrowed object when this call returns, and looks a method up anew at each use.
    const method = (name) => driver[name].copy();
    this.#driver = { act: method("act"), frame: method("frame"), resize: method("resize"), sounding: method("sounding") };
    this.#screen = screen;
  }

  // Draws the first frame. False if the game failed to.
  begin() {
    this.#running = true;
    this.#guard(() => this.#screen.fit(this.#driver.resize));
    const followVisibility = () => this.act("hide", document.hidden);
    document.addEventListener("visibilitychange", followVisibility);
    followVisibility();
    this.#step();
    return this.#running;
  }

  act(...input) {
    const taken = this.#guard(() => this.#driver.act(...input));
    this.wake();
    return taken;
  }

  sounding() {
    return this.#guard(this.#driver.sounding);
  }

  wake(delay = 0) {
    clearTimeout(this.#timer);
    if (!this.#running) return;
    if (document.hidden) {
      // A hidden page gets no animation frames, and the bots have turns to finish.
      this.#timer = setTimeout(this.#step, Math.max(delay, HIDDEN_PAUSE_MS));
    } else if (delay > 0) {
      this.#timer = setTimeout(() => this.wake(), delay);
    } else {
      this.#frame ??= requestAnimationFrame(this.#step);
    }
  }

  #step = () => {
    cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    const rest = this.#guard(() => {
      this.#screen.fit(this.#driver.resize);
      return this.#driver.frame();
    });
    if (rest !== undefined) this.wake(rest * 1000);
  };

  #guard(call) {
    if (!this.#running) return;
    try {
      return call();
    } catch (error) {
      this.#running = false;
      this.fail(error);
    }
  }
}
