const directions: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const find = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Moves the focus to the nearest control in a direction, preferring one straight ahead. */
function step([right, down]: [number, number]) {
  const [x, y] = centre(document.activeElement ?? document.body);
  const ahead = find('.board button:enabled').flatMap((button) => {
    const [toX, toY] = centre(button);
    const along = (toX - x) * right + (toY - y) * down;
    const aside = Math.abs((toX - x) * down + (toY - y) * right);
    return along > 4 ? [{ button, distance: along + aside * (right ? 4 : 1) }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.button.focus();
}

const answers = '.board [data-offer=answer]';

/**
 * The table's keys. Arrows move about, and any other key clicks the button that names it in
 * `aria-keyshortcuts`. Returns whether the key was one.
 */
export function pressKey(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
  if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return false;
  const direction = directions[key];
  if (direction && !(target instanceof Element && target.closest('[data-region=log]'))) {
    step(direction);
    return true;
  }
  const button = find('[aria-keyshortcuts]').find(
    (each) => each.getAttribute('aria-keyshortcuts')?.toLowerCase() === key.toLowerCase(),
  );
  if (!repeat) button?.click();
  return button !== undefined;
}

/** Takes the focus to an answer if one is awaited, or back to the table if it was lost. */
export function guideFocus(): void {
  if (document.querySelector('dialog[open]')) return;
  const focused = document.activeElement;
  const lost = !focused || focused === document.body || focused.matches(':disabled');
  const [answer] = find('.board [aria-keyshortcuts="1"][data-offer=answer]').concat(
    find(`${answers}, [data-button=confirm-attack]:enabled`),
  );
  if (answer && !focused?.matches(`${answers}, [data-offer=commit]`)) answer.focus();
  else if (lost) (find('[data-region=hand] .face')[0] ?? find('.board .lit .face')[0])?.focus();
}

/** Scrolls each line of cards to its first answer, which may lie beyond its edge. */
export function revealAnswers(): void {
  for (const line of find('.board-line')) {
    line.querySelector('.answer')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
