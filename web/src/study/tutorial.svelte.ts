import { api } from '../api/client';
import type { Gesture, RichText, TutorialTable } from '../api/types';
import { announce, attempt } from '../app/notice.svelte';
import { recall, remember } from '../app/storage';
import { t } from '../app/strings.svelte';
import { loadCatalogue } from '../cards/catalogue.svelte';
import { plain } from '../cards/words';
import { Game } from '../game/game.svelte';

interface Progress {
  /** The step to go on from. */
  step: number;
  finished: boolean;
}

export const progress = (): Progress => ({ step: 0, finished: false, ...recall('tutorial') });

const fetchStep = (number: number, since?: number) =>
  api<TutorialTable>(`tutorial/steps/${number}`, { query: { since } });

/** The guided game. The server stores nothing of it: the step's gesture fetches the next step. */
export class Tutorial extends Game {
  static async resume(): Promise<Tutorial> {
    const [first] = await Promise.all([fetchStep(0), loadCatalogue('tutorial/cards')]);
    const { step } = progress();
    // The script may have become shorter since the step was remembered.
    const table = step > 0 && step < first.steps ? await fetchStep(step) : first;
    return new Tutorial(table, { id: table.id, token: '' });
  }

  get lesson(): TutorialTable {
    return this.table as TutorialTable;
  }

  get finished(): boolean {
    return this.lesson.seq === this.lesson.steps - 1;
  }

  override get canPlayAll(): boolean {
    return this.acting && this.lesson.step.plays_all;
  }

  override get task(): RichText {
    return this.lesson.step.task ?? t('tutorial.read');
  }

  override connect(): () => void {
    return () => this.shown.stop();
  }

  /** The table asks for nothing but an attack's plan, which the step brings with it. */
  override call<Reply>(): Promise<Reply> {
    return Promise.resolve(this.lesson.step.plan as Reply);
  }

  override async send(gesture: Gesture): Promise<void> {
    const { seq, step } = this.lesson;
    if (gesture.kind === 'undo') return this.goTo(seq - 1);
    const asked =
      gesture.kind === 'moves' ? gesture.moves.join() === step.moves.join() : step.plays_all;
    if (asked) return this.goTo(seq + 1);
    announce(t('tutorial.other_answer', { task: plain(this.task) }));
  }

  async goTo(number: number): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await attempt(async () => {
      this.table = await fetchStep(number, this.table.seq);
      this.shown.follow(this.table);
      const { finished } = this;
      remember('tutorial', {
        step: finished ? 0 : number,
        finished: finished || progress().finished,
      } satisfies Progress);
    });
    this.busy = false;
  }
}
