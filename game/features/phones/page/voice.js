// Says whose turn it is. Only the phone's own voices are used: any other would send the players' names away.

export const canSpeak = "speechSynthesis" in window;

function voiceFor(language) {
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
  return voices.find((voice) => voice.default) ?? voices[0];
}

export const hasVoice = (language) => canSpeak && Boolean(voiceFor(language) ?? voiceFor("en"));

/** `sentences` holds the same words by language, the most wanted first. */
export function say(sentences) {
  const language = canSpeak && Object.keys(sentences).find(voiceFor);
  if (!language) return;
  const voice = voiceFor(language);
  speechSynthesis.cancel(); // an earlier turn is over
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(sentences[language]), { voice, lang: voice.lang }));
}
