// These functions are sent to the page and run there, so they may use nothing outside themselves.

/**
 * What keeps a finger from the controls on offer: those of the open dialog, or else the table's.
 * Only a line of cards may need scrolling to one. A card must also show its name.
 */
export function obstacles(least: number): string[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const tray = scope.querySelector('[data-region=tray]');
  const found: string[] = [];

  function flaw(control: HTMLElement): string | undefined {
    if (control.closest('.board-line, [data-scrolls]')) {
      control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < least - 0.5) return `too small (${width} × ${height})`;
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1) return 'off the screen';
    // The tray may lie over what is not asked for, and folds away to show it.
    const mayLieUnder = !control.closest('.lit, .board-prompt, .board-buttons, .board-bar');
    for (const share of [0.25, 0.5, 0.75]) {
      const hit = document.elementFromPoint(left + width * share, top + height * share);
      const own = (control.closest('.piece') ?? control).contains(hit);
      if (!own && !(mayLieUnder && tray?.contains(hit))) return 'covered';
    }
    const name = control.querySelector('.pocket .card-name');
    if (name && (!name.clientHeight || name.scrollWidth > name.clientWidth + 1)) return 'unnamed';
    return undefined;
  }

  const controls = 'button:enabled, a.button, label:has(input), summary, select, [type=range]';
  for (const control of scope.querySelectorAll<HTMLElement>(controls)) {
    const fault = control.checkVisibility() && flaw(control);
    if (fault) found.push(`${fault}: ${control.ariaLabel ?? control.textContent.slice(0, 40)}`);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scope.querySelector('.board') && (scrollWidth > innerWidth || scrollHeight > innerHeight)) {
    found.push('the table scrolls');
  }
  return found;
}

/**
 * Makes the next click of a player who tries everything, on the compact table, and says which wish
 * it was. `wish` is that of the click before, and `count` varies the answers.
 */
export function clickNext({ wish, count }: { wish: string; count: number }): string {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const offering = (kind: string, zones: string) => `${zones}:has(.shortcuts .${kind}) .face`;
  const wishes = {
    [`${wish} card`]: `[data-dialog=card] [data-offer=${wish.split(' ')[0]}]`,
    warning: '[data-dialog=end-turn] .primary',
    handover: '[data-dialog=handover] .primary',
    answer: '.board .piece.answer .face, .board-prompt [data-offer=answer]',
    confirm: '[data-button=confirm-attack]:enabled',
    play: '[data-button=play-all]:enabled',
    use: offering('use', '.piece:not([data-card=outer-rim-pilot])'),
    'attack row': count % 4 ? 'nothing' : offering('attack', '[data-zone=row]'),
    'attack base': offering('attack', '[data-zone=base]'),
    buy: offering('buy', '[data-zone=row]'),
    end: '[data-button=end-turn]:enabled',
  };
  for (const [name, selector] of Object.entries(wishes)) {
    const choices = all(selector);
    if (!choices.length) continue;
    choices[count % choices.length]?.click();
    return name;
  }
  throw new Error('The table offers nothing');
}

/** Resolves once the table wants something, and says whether that is the end of the game. */
export async function settled(): Promise<boolean> {
  const wanted = '[data-acting=true], [data-dialog=end], [data-dialog=handover]';
  do await new Promise((later) => setTimeout(later, 10));
  while (!document.querySelector(wanted) || document.querySelector('[data-busy=true]'));
  return document.querySelector('[data-dialog=end]') !== null;
}
