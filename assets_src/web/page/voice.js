// Speaks with one of the system's own voices. A browser's online voices would send the players' names elsewhere.
export const canSpeak = "speechSynthesis" in window;

export function prepareVoices() {
  if (canSpeak) speechSynthesis.getVoices(); // some browsers list them only a while after the first asking
}

// `sentences` holds the same words by language, the most wanted first.
export function speak(sentences) {
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  for (const [language, words] of Object.entries(sentences)) {
    const speakers = voices.filter((voice) => voice.lang.split(/[-_]/)[0] === language);
    const voice = speakers.find((one) => one.default) ?? speakers[0];
    if (!voice) continue;
    speechSynthesis.cancel(); // an earlier turn is over
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
    return true;
  }
  return false;
}
