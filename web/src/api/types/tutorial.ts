import type { Move, RichText } from './basics';
import type { AttackPlan, Table } from './play';
import type { Place } from './view';

export interface TutorialStep {
  title: string;
  text: RichText;
  /** What the player must do; absent in a step that is only read. */
  task?: RichText;
  /** The `data-region` of each part of the table that it speaks of. */
  look: string[];
  /** The gesture that leads to the next step is "Play all", or else these moves. */
  plays_all: boolean;
  moves: Move[];
  /** The card to click, if there is one. */
  place?: Place;
  /** The preview of the step's attack, if it has one. */
  plan?: AttackPlan;
}

/**
 * `GET /api/tutorial/steps/N?since=N-1`: a table whose `seq` is N, from 0, and whose only available
 * actions are those of the step. `GET /api/tutorial/cards` is its `Catalogue`.
 */
export interface TutorialTable extends Table {
  steps: number;
  step: TutorialStep;
}
