// The connection to the host. Phones sleep and lose the network, so it comes back by itself.

const DISPLACED = 4000;
const CHECK_EVERY = 15000;
const PATIENCE = 6000;
const LONGEST_PAUSE = 3000;

export class Link {
  constructor({ opened, heard, lost }) {
    Object.assign(this, { opened, heard, lost, pause: 0 });
    const wake = () => document.hidden || (this.socket ? this.check() : this.open());
    document.addEventListener("visibilitychange", wake);
    for (const event of ["online", "pageshow"]) addEventListener(event, wake);
    addEventListener("pointerdown", () => this.socket || this.open());
    setInterval(() => document.hidden || this.check(), CHECK_EVERY);
    this.open();
  }

  open() {
    clearTimeout(this.retry);
    const address = new URL("table", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.socket = new WebSocket(address));
    socket.onopen = this.opened;
    socket.onclose = (event) => this.close(event.code !== DISPLACED);
    socket.onmessage = ({ data }) => {
      this.stopWaiting();
      this.pause = 0;
      if (data) this.heard(JSON.parse(data));
    };
    this.wait();
  }

  /** Nothing is kept for later: by then the table may have moved on. */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(message && JSON.stringify(message));
  }

  /** A dead connection looks open, so the host is asked to answer. */
  check() {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.send("");
    this.wait();
  }

  wait() {
    this.deadline ??= setTimeout(() => this.close(true), PATIENCE);
  }

  stopWaiting() {
    clearTimeout(this.deadline);
    this.deadline = null;
  }

  close(tryAgain) {
    this.stopWaiting();
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
    this.lost(tryAgain);
    this.pause = Math.min(LONGEST_PAUSE, 200 + 1.5 * this.pause);
    if (tryAgain) this.retry = setTimeout(() => this.open(), this.pause);
  }
}
