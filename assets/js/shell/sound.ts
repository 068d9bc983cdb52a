// A soft knock for each stone, and two notes when a game ends. The browser makes them, with no file.

import { effect } from "@preact/signals";
import { positionOf } from "../game/position.ts";
import type { Screen } from "./feature.ts";
import { screen } from "./navigation.ts";
import { settings } from "./settings.ts";

const VOLUME = 0.12;
let audio: AudioContext | undefined;

export function startSound(): void {
  let last: Screen | null = null;
  effect(() => {
    const [before, now] = [last?.game, screen.value?.game];
    last = screen.value;
    if (!before || !now || before.id !== now.id) return;
    const hasEnded = () => Boolean(positionOf(now).result && !positionOf(before).result);
    soundChange(now.moves.length - before.moves.length, hasEnded);
  });
}

/** For one change to a game, which has added `moves`. */
export function soundChange(moves: number, hasEnded: () => boolean): void {
  if (!settings.peek().sound) return;
  if (moves === 1) play(520, 0, 0.07);
  if (hasEnded()) {
    play(660, 0.12, 0.3);
    play(880, 0.26, 0.5);
  }
}

function play(hertz: number, delay: number, seconds: number): void {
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
