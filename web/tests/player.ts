import axe from 'axe-core';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Zone } from '../src/api/types';
import { stringsOf } from './locales';

const stringKeys = new Set(stringsOf('en').map(([key]) => key.replace(/^web\.|\.other$/g, '')));

/** Longer than the time within which the page takes two clicks on one spot for a double click. */
const clickPause = 450;

/** A person at a browser, who knows the game only by what the page shows. */
export class Player {
  readonly page: Page;
  readonly #touch: boolean;
  /** Where and when this player last clicked or tapped. */
  lastClick = { x: 0, y: 0, time: 0 };

  constructor(page: Page, touch: boolean) {
    this.page = page;
    this.#touch = touch;
  }

  find = (selector: string) => this.page.locator(selector);
  button = (name: string) => this.find(`[data-button=${name}]`);
  dialog = (name: string) => this.find(`[data-dialog=${name}]`);
  card = (zone: Zone, id: string) => this.find(`[data-zone=${zone}][data-card="${id}"]`).first();
  total = async (name: string) => parseInt(await this.find(`[data-total=${name}]`).innerText());
  prompt = () => this.find('[data-region=prompt]').innerText();
  seq = async () => Number(await this.find('[data-seq]').getAttribute('data-seq'));

  /** The cards that the table shows in a zone. */
  cards(zone: Zone): Promise<(string | undefined)[]> {
    return this.find(`[data-zone=${zone}][data-card]`).evaluateAll((pieces) =>
      pieces.map((piece) => piece.dataset.card),
    );
  }

  /** The size of a pile. */
  async pile(zone: Zone, seat?: string): Promise<number> {
    const owner = seat ? `[data-seat=${seat}]` : '';
    return Number(await this.find(`[data-pile][data-zone=${zone}]${owner} b`).last().innerText());
  }

  /** Clicks or taps, after unfolding the new game's choices if the target is among them. */
  async click(target: Locator): Promise<void> {
    const folded = '[data-more=game]:not([open]) > div';
    if (await target.evaluate((element, fold) => !!element.closest(fold), folded)) {
      await this.click(this.find('[data-more=game] > summary'));
    }
    const here = await target.evaluate((element) => {
      element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    if (Math.hypot(here.x - this.lastClick.x, here.y - this.lastClick.y) < 30) {
      await sleep(Math.max(0, this.lastClick.time + clickPause - Date.now()));
    }
    await (this.#touch ? target.tap() : target.click());
    this.lastClick = { ...here, time: Date.now() };
  }

  /** Waits until the table wants something of this player, or the game is over. */
  async ready(): Promise<void> {
    const wanted = '[data-acting=true], [data-dialog=end], [data-dialog=handover]';
    await this.find(wanted).first().waitFor();
  }

  /** Clicks, and waits for the table to be ready again. */
  async act(target: Locator): Promise<void> {
    await this.click(target);
    await this.ready();
  }

  /** Takes the offer of a kind that a card makes: on the card, or else in its dialog. */
  async take(card: Locator, kind: string): Promise<void> {
    const offer = `[data-offer=${kind}]`;
    if (await card.locator(offer).count()) return this.act(card.locator(offer).first());
    await this.click(card.locator('button').first());
    await this.act(this.dialog('card').locator(offer));
  }

  /** From the home screen, goes on with a record, on the side and against the opponent chosen there. */
  async openRecord(record: object): Promise<void> {
    const buffer = Buffer.from(JSON.stringify(record));
    const file = { name: 'game.json', mimeType: 'application/json', buffer };
    await this.find('input[type=file]').setInputFiles(file);
    await this.find('.board').waitFor();
  }

  async endTurn(): Promise<void> {
    await this.click(this.button('end-turn'));
    const warning = this.dialog('end-turn');
    if (await warning.count()) await this.click(warning.locator('.primary'));
  }

  /** Makes one decision, simply: answer, play everything, attack the base, buy, end the turn. */
  async step(): Promise<void> {
    const wishes = [
      '[data-offer=answer]',
      '[data-button=play-all]:enabled',
      '[data-button=confirm-attack]:enabled',
      '[data-zone=base] [data-offer=attack]',
      '[data-zone=row] [data-offer=buy]',
    ];
    const wish = await this.page.evaluate(
      (selectors) => selectors.find((selector) => document.querySelector(selector)),
      wishes,
    );
    await (wish ? this.click(this.find(wish).first()) : this.endTurn());
  }

  /** The serious and critical findings of axe on the page as it stands, and keys shown for words. */
  async barriers(): Promise<string[]> {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>(
      'axe.run({ resultTypes: ["violations"] })',
    );
    const text = (await this.find('body').textContent()) ?? '';
    const keys = text.match(/\w+(\.\w+)+/g)?.filter((word) => stringKeys.has(word)) ?? [];
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)
      .concat(keys);
  }

  /** The table's controls that a click cannot reach, even after scrolling to them. */
  unreachable(): Promise<string[]> {
    return this.find('.board button').evaluateAll((buttons) =>
      buttons
        .filter((button) => {
          button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
          const { x, y, width, height } = button.getBoundingClientRect();
          const hit = document.elementFromPoint(x + width / 2, y + height / 2);
          return Math.min(width, height) < 16 || !button.contains(hit);
        })
        .map((button) => button.ariaLabel ?? button.textContent),
    );
  }

  /** By how many pixels the page scrolls. */
  overflow(): Promise<{ across: number; down: number }> {
    return this.page.evaluate(() => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
      return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
    });
  }
}

/** Whoever must move, or nobody once both see the end screen. */
export async function nextToMove(players: Player[]): Promise<Player | undefined> {
  let next: Player | undefined;
  await expect
    .poll(
      async () => {
        const having = async (selector: string) => {
          const counts = await Promise.all(players.map((each) => each.find(selector).count()));
          return players.filter((_, index) => counts[index]);
        };
        [next] = await having('[data-acting=true]');
        return next !== undefined || (await having('[data-dialog=end]')).length === players.length;
      },
      { interval: 20 },
    )
    .toBe(true);
  return next;
}
