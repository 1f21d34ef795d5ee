// Fetches what the game asks for after its first frame: a part (build/website/parts.py), or the Expert.
import { Download } from "./download.js";
import { keepOffline } from "./offline.js";
import { inflate } from "./unzip.js";

const PATIENCE = 5; // seconds; a player is waiting, and the game can carry on without it
const CHECK_PATIENCE = 2;

const tried = new Set();

// With no service worker to hold its build, as in a frame, a page can outlive its files on the server.
export async function isOutdated({ path }) {
  const response = await fetch(location.pathname, { cache: "reload", signal: AbortSignal.timeout(1000 * CHECK_PATIENCE) });
  const page = await response.text();
  return response.ok && page.includes("var BUILD =") && !page.includes(path);
}

export async function fetchLate({ path, size }, report, patience = PATIENCE) {
  // A second try must not wait behind the first, or read what it left in the browser's cache.
  const cache = tried.has(path) ? "no-store" : "default";
  tried.add(path);
  const packed = await new Download({ [path]: size }, report, patience).get(path, cache);
  const data = await inflate(packed); // which checks its sum
  keepOffline(path, packed);
  return data;
}
