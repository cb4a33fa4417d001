let hash = $state(location.hash);
window.addEventListener('hashchange', () => (hash = location.hash));

/** The parts of the address after `#/`: the page's name, then its arguments. */
export const route = () => hash.replace(/^#\/?/, '').split('/');

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Goes there and drops the present address from the history, as one that holds a secret needs. */
export function redirect(path: string): void {
  location.replace(`#/${path}`);
}
