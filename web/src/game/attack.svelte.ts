import type { AttackPlan, AttackRequest, Place } from '../api/types';
import { attempt } from '../app/notice.svelte';
import { samePlace } from '../table/places';
import type { Game } from './game.svelte';

/** An attack being put together. The game hears nothing of it until it is confirmed. */
export class Attack {
  /** Indexes into the own cards in play. */
  cards = $state.raw<number[]>([]);
  target = $state.raw<Place>();
  plan = $state.raw<AttackPlan>();
  /** The plan is not yet that of the present group. */
  waiting = $state(false);

  #game: Game;
  #latest = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  get begun(): boolean {
    return this.cards.length > 0 || this.target !== undefined;
  }

  /** What the group would do to the card at `place`. */
  against(place: Place | undefined) {
    return this.plan?.targets.find((target) => samePlace(target.place, place));
  }

  toggle(index: number): void {
    const others = this.cards.filter((card) => card !== index);
    this.cards = others.length < this.cards.length ? others : [...others, index];
    if (this.begun) this.#preview(this.cards);
    else this.cancel();
  }

  /** Picks the target. With `suggest`, the server picks the group for it. */
  aim(target: Place, suggest: boolean): void {
    this.target = target;
    if (suggest) this.#preview(null);
  }

  confirm(): void {
    const moves = this.against(this.target)?.moves;
    if (moves && !this.waiting) this.#game.move(...moves);
  }

  cancel(): void {
    this.#latest++;
    this.cards = [];
    this.target = this.plan = undefined;
    this.waiting = false;
  }

  #preview(cards: number[] | null): void {
    const number = ++this.#latest;
    const body: AttackRequest = { seq: this.#game.table.seq, cards, target: this.target };
    this.waiting = true;
    void attempt(async () => {
      const plan = await this.#game.call<AttackPlan>('attack', { body }).catch((failure) => {
        this.cancel();
        throw failure;
      });
      if (number !== this.#latest) return;
      this.plan = plan;
      this.cards = plan.cards;
      this.waiting = false;
    });
  }
}
