// The parts of a service worker's scope that are used here. TypeScript's own declarations of it
// cannot be loaded beside the page's.
interface Tab {
  url: string;
  focus(): Promise<unknown>;
}
interface Click {
  /** Its `data` is the address of the game. */
  notification: { data: string; close(): void };
  waitUntil(work: Promise<unknown>): void;
}
export interface NotifyingScope {
  addEventListener(type: 'notificationclick', listener: (event: Click) => void): void;
  clients: {
    matchAll(options: { type: 'window'; includeUncontrolled: boolean }): Promise<readonly Tab[]>;
    openWindow(address: string): Promise<unknown>;
  };
}

/** In a service worker: a click on a notification brings its game to the front, or opens it. */
export function focusGameOnClick(scope: NotifyingScope): void {
  async function show(address: string) {
    const tabs = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
    await (tabs.find(({ url }) => url === address)?.focus() ?? scope.clients.openWindow(address));
  }

  scope.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(show(event.notification.data));
  });
}
