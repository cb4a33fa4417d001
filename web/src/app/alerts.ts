import { on } from 'svelte/events';
import workerAddress from './notification-worker?worker&url';
import { settings } from './settings.svelte';

let audio: AudioContext | undefined;

/** Browsers let sound start only inside a gesture, and a phone suspends it again when it sleeps. */
export function wakeSound(): void {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  void audio.resume();
}

/** Wakes the sound on every gesture, so that it is ready when a turn comes. Returns how to stop. */
export function keepSoundAwake(): () => void {
  const stops = ['click', 'keydown'].map((type) => on(window, type, wakeSound, { capture: true }));
  return () => stops.forEach((stop) => stop());
}

/** Two rising notes, made here so that there is no sound file to load. */
export function chime(): void {
  if (!audio) return;
  const length = 0.6;
  for (const [index, frequency] of [660, 990].entries()) {
    const start = audio.currentTime + index * 0.13;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

/** Notifications go through a service worker, as Android requires, and those need HTTPS or loopback. */
export const canNotify = () =>
  'Notification' in window && 'serviceWorker' in navigator && location.protocol !== 'file:';

/** The page's own service worker, or else one that does nothing but notify. */
async function notifier(): Promise<ServiceWorkerRegistration> {
  const { serviceWorker } = navigator;
  const registration =
    (await serviceWorker.getRegistration()) ?? (await serviceWorker.register(workerAddress));
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error('The service worker did not start');
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
  return registration;
}

async function notify(message: string, game: string): Promise<void> {
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href;
  await (await notifier()).showNotification(message, { tag: game, icon, data: location.href });
}

/** Tells the player, in the ways that they have chosen, that the game awaits them. */
export function summon(message: string, game: string): void {
  // Notes given to a suspended context would sound late, at the next gesture.
  if (settings.sound && audio?.state === 'running') chime();
  if (!settings.notifications || document.hasFocus() || !canNotify()) return;
  // The permission may have been withdrawn since. The tab's title still calls.
  notify(message, game).catch(console.warn);
}
