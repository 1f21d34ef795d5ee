// Keeps one history entry for as long as the game shows more than the Practice table, so that Back takes one step in it.
// A round's link stays in the address only while its review does.
const OPEN = { open: true };

const hasLink = () => location.hash.startsWith("#round=");
const withoutLink = () => location.href.split("#")[0];

export function followHistory(loop, mirror) {
  let stepping = false; // a step of our own is under way
  let linked; // the overlay that the address opened; 0 while it downloads

  function bringIntoStep() {
    if (linked === 0) linked = mirror.overlay;
    if (stepping || linked === 0) return;
    if (hasLink() && mirror.overlay !== linked) history.replaceState(history.state, "", withoutLink());
    if (mirror.back && !history.state) history.pushState(OPEN, "");
    else if (!mirror.back && history.state) step(-1);
  }

  function step(by) {
    stepping = true;
    history.go(by);
  }

  // The entry is the link's own, and becomes the one that Back leaves.
  function openLink() {
    history.replaceState(OPEN, "");
    stepping = true;
    const read = loop.act("open_link", location.hash.slice(1));
    stepping = false;
    linked = read ? mirror.overlay : undefined;
  }

  window.addEventListener("popstate", () => {
    const ours = stepping;
    linked ||= undefined;
    stepping = false;
    if (hasLink() && !(history.state && mirror.overlay)) {
      openLink();
    } else if (!ours && mirror.back) {
      stepping = true;
      loop.act("back");
      stepping = false;
      // Forward, not a new entry: Chrome's Back button passes over entries that were added with no gesture.
      if (mirror.back && !history.state) step(1);
    }
    bringIntoStep();
  });

  if (hasLink()) {
    if (!history.state) {
      const link = location.href;
      history.replaceState(null, "", withoutLink());
      history.pushState(OPEN, "", link);
    }
    openLink();
  }
  mirror.onMove = bringIntoStep;
  bringIntoStep();
}
