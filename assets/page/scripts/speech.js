// The browser's own voices. `nimgame/gui/browser/page.py` describes each function.
const synthesis = window.speechSynthesis;
let saying = null, hasTried = false, isAwake = false;

// The others would send the words, and so children's names, to a server.
const localVoices = () => (synthesis?.getVoices() ?? []).filter((it) => it.localService);

export const speech = {
  voices() {
    // Apple's playful voices come in every language.
    const rank = (it) => it.default ? 2 : /eloquence|synthesis\.voice|\(.*\(/i.test(it.voiceURI) ? 0 : 1;
    const ranked = localVoices().reverse().sort((one, other) => rank(one) - rank(other));
    return JSON.stringify(ranked.map((it) => [it.lang.replace("_", "-"), it.voiceURI]));
  },

  speak(words, name, pitch, rate, volume) {
    speech.stop_speaking();
    const voice = localVoices().find((it) => it.voiceURI === name);
    try {
      const line = new SpeechSynthesisUtterance(words);
      Object.assign(line, { voice, lang: voice.lang, pitch, rate, volume });
      line.onend = line.onerror = () => { if (saying === line) saying = null; };
      [saying, hasTried] = [line, true];
      synthesis.speak(line);
    } catch {
      saying = null;
    }
  },

  is_speaking: () => saying !== null,

  stop_speaking() {
    if (saying) synthesis.cancel();
    saying = null;
  },

  /** An iPad stays silent until something has been said during a tap. */
  wake_speech() {
    if (!hasTried || isAwake) return;
    isAwake = true;
    synthesis.speak(new SpeechSynthesisUtterance(""));
  },
};
