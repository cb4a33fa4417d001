import { settings } from '../app/settings.svelte';

/** Two rising notes, made here so that there is no sound file to load. */
export function chime(): void {
  const audio = new AudioContext();
  const length = 0.6;
  [660, 990].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.13;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  });
  setTimeout(() => void audio.close(), 2_000 * length);
}

/** Browsers allow notifications only on HTTPS and on loopback. */
export const canNotify = () => window.isSecureContext && 'Notification' in window;

/** Tells the player, in the ways that they have chosen, that the game awaits them. */
export function summon(message: string, game: string): void {
  if (settings.sound) chime();
  if (!settings.notifications || document.hasFocus() || !canNotify()) return;
  try {
    new Notification(message, { tag: game, icon: '/favicon.svg' }).onclick = () => window.focus();
  } catch {
    // Android has the class, but lets only a service worker use it.
  }
}
