let hash = $state(location.hash);
window.addEventListener('hashchange', () => (hash = location.hash));

/** The parts of the address `#/SCREEN/ID/SECRET`, safe to put in a request. */
export function route(): { screen: string; id: string; secret: string } {
  const [, screen = '', id = '', secret = ''] = hash.split('/').map(encodeURIComponent);
  return { screen, id, secret };
}

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Goes there and drops the present address from the history, as one that holds a secret needs. */
export function redirect(path: string): void {
  location.replace(`#/${path}`);
}
