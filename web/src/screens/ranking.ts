import type { CardId, FactionId } from '../api/types';
import survey from './worth.json';

// `swdb survey --worth` writes worth.json: see docs/balance.md. A null had too few turns to tell.

type Figures = (number | null)[];
const sides: Record<string, Record<CardId, Figures>> = survey.sides;

export const surveyedGames = survey.games;

/** The turns of each stage. The last has no end. */
export const stages = survey.stages.map((first, index) => {
  const next = survey.stages[index + 1];
  return { first, last: next && next - 1 };
});

export interface Wish {
  side: FactionId;
  rival: FactionId;
  neutrals: string;
  /** The one to rank by. */
  stage: number;
}

export interface Ranked {
  id: CardId;
  /** By stage: the points that a free copy adds to the chance of winning. */
  gains: Figures;
  /** By stage: the percentage of turns in which it was bought, of those in which it could be. */
  bought: Figures;
}

/** The cards that a side can buy, best first. */
export function ranking({ side, rival, neutrals, stage }: Wish): Ranked[] {
  const lead = (one: Figures, other: Figures) => (one[stage] ?? -100) - (other[stage] ?? -100);
  return Object.entries(sides[`${side} ${rival} ${neutrals}`] ?? {})
    .map(([id, figures]) => ({
      id,
      gains: figures.slice(0, stages.length),
      bought: figures.slice(stages.length),
    }))
    .sort((a, b) => lead(b.gains, a.gains) || lead(b.bought, a.bought));
}
