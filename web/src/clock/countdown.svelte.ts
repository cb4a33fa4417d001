import { createSubscriber } from 'svelte/reactivity';
import type { Clock, Seat } from '../api/types';
import { leftAfter } from './time';

const glanceInterval = 200;

const ticking = createSubscriber((update) => {
  const timer = setInterval(update, glanceInterval);
  return () => clearInterval(timer);
});

/** Counts on from the service's last word, which alone decides. It needs no true time of day. */
export class Countdown {
  readonly clock: Clock;
  readonly #heard = performance.now();

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get #passed(): number {
    return (performance.now() - this.#heard) / 1000;
  }

  /** In seconds. Whatever reads it while the clock runs is kept up to date. */
  left(seat: Seat): number {
    if (this.clock.running === seat) ticking();
    return leftAfter(this.clock, seat, this.#passed);
  }

  /** For how many more milliseconds the table may show moves at no cost to this seat. */
  leisure(seat: Seat | null): number {
    if (!seat || this.clock.running !== seat || 'days' in this.clock) return Infinity;
    return Math.max(0, this.clock.wait - this.#passed) * 1000;
  }
}
