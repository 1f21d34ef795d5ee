// Keeps the screen on while the game asks. Where the browser cannot or will not, the screen sleeps as usual.
export function makeKeepAwake() {
  let wanted = false;
  let lock;
  let steps = Promise.resolve(); // one at a time, so that no lock is left held

  async function follow() {
    if (!wanted) await lock?.release();
    else if ((lock?.released ?? true) && !document.hidden) lock = await navigator.wakeLock?.request("screen");
  }
  const update = () => (steps = steps.then(follow).catch(() => {}));

  // A hidden page loses its lock, and Safari grants one only after a press.
  document.addEventListener("visibilitychange", update);
  document.addEventListener("pointerup", update, true);
  return (awake) => {
    wanted = awake;
    update();
  };
}
