import { status } from './status.svelte';

/**
 * Has the service worker keep the site for use with no network. A new version waits until every tab
 * has closed or the player asks for it, and only the tab that asked reloads: a running page has all
 * that it needs in memory.
 */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./service-worker.js');

  function offerUpdate() {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    status.update = () => {
      if (waiting.state !== 'installed') return location.reload();
      waiting.onstatechange = () => waiting.state === 'activated' && location.reload();
      waiting.postMessage('take over');
    };
  }
  const watch = () => registration.installing?.addEventListener('statechange', offerUpdate);
  registration.onupdatefound = watch;
  watch();
  offerUpdate();

  // An installed app may go for weeks without a reload. With no network, the check just fails.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
  await serviceWorker.ready;
  status.offlineReady = true;
}
