// Where game/host/browser_store.py keeps its files.
import { framed } from "./offline.js";

// Frames of one site share localStorage, and each must be a game of its own unless its host names a place for it.
export function chooseStorage(build) {
  if (!framed) return browserStorage("");
  const name = new URLSearchParams(location.search).get("storage") || build.storage;
  return name ? browserStorage(`@${name}`) : memoryStorage();
}

// Where storage is blocked, merely naming it throws; so it is named inside each call, which the game guards.
function browserStorage(suffix) {
  return {
    lasts: allowed(),
    getItem: (key) => localStorage.getItem(key + suffix),
    setItem: (key, text) => localStorage.setItem(key + suffix, text),
    removeItem: (key) => localStorage.removeItem(key + suffix),
  };
}

// Safari erases a site's storage after seven days without a visit, and others when the disk is short, unless they grant this.
export async function persist() {
  return (await navigator.storage.persisted()) || navigator.storage.persist();
}

function allowed() {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

function memoryStorage() {
  const texts = new Map();
  return {
    lasts: false,
    getItem: (key) => texts.get(key),
    setItem: (key, text) => void texts.set(key, text),
    removeItem: (key) => void texts.delete(key),
  };
}
