// Fetches the language that the game will choose (game/play/settings.py) beside the game, so that the first frame is in it.
import { fetchLate } from "./late.js";
import { unzip } from "./unzip.js";

const PATIENCE = 30; // seconds, as for the game's own files

// Resolves with its files. With none, the game starts in English, and tries again itself.
export async function fetchLanguage(build, storage) {
  const code = [new URLSearchParams(location.search).get("lang"), chosen(storage), ...navigator.languages]
    .map((tag) => String(tag).toLowerCase().split(/[-_.]/)[0])
    .find((one) => Object.hasOwn(build.words, one));
  const part = `language-${code}`;
  try {
    return part in build.late ? await unzip(await fetchLate(build.late[part], () => {}, PATIENCE)) : [];
  } catch {
    return [];
  }
}

function chosen(storage) {
  try {
    return JSON.parse(storage.getItem("teen-patti:preferences.json")).language;
  } catch {
    return undefined;
  }
}
