// A soft knock for each stone, and two notes when a game ends. The browser makes them: there is no file.

/** @import { State } from "../state/state.js" */
/** @import { Render } from "./view.js" */

const VOLUME = 0.12;

/** @returns {Render} */
export function createSound() {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {State | undefined} */
  let last;

  /** @type {(hertz: number, delay: number, seconds: number) => void} */
  function play(hertz, delay, seconds) {
    audio ??= new AudioContext();
    // Until the player has touched the page it is suspended, and would save the sounds up.
    if (!navigator.userActivation?.hasBeenActive && audio.state !== "running") return;
    void audio.resume();
    const start = audio.currentTime + delay;
    const [tone, gain] = [new OscillatorNode(audio, { frequency: hertz }), new GainNode(audio)];
    gain.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(gain).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }

  return (state) => {
    const before = last;
    last = state;
    if (!state.settings.sound || !before?.latest || before.game.mode !== state.game.mode) return;
    if (state.game.moves.length === before.game.moves.length + 1) play(520, 0, 0.07);
    if (state.latest?.result && !before.latest.result) {
      play(660, 0.12, 0.3);
      play(880, 0.26, 0.5);
    }
  };
}
