import type { Box, FactionId, Matchup, Setup } from '../api/types';

/** What the new-game screen remembers about factions. An empty one means "as usual". */
export interface Wishes {
  /** A faction's id, or `random`. */
  side: string;
  rival: string;
  /** With a random side, the box that both factions are drawn from, or `all`. */
  pool: string;
  neutrals: string;
  starter: '' | 'side' | 'rival';
}

export interface Faction {
  id: FactionId;
  name: string;
  /** How it plays. A card file's factions have neither this nor a box. */
  style?: string;
  box?: Box;
}

/** The factions on offer, in the order in which they usually start. */
export function factionsOf({ boxes, factions }: Setup): Faction[] {
  return boxes.length
    ? boxes.flatMap((box) => box.factions.map((faction) => ({ ...faction, box })))
    : Object.entries(factions).map(([id, { name }]) => ({ id, name }));
}

/** The boxes that are a whole game. */
export const poolsOf = ({ boxes }: Setup) => boxes.filter((box) => box.factions.length > 1);

/** The wishes, with a default for each that is empty, or that this host cannot grant. */
export function settle(setup: Setup, wishes: Wishes): Wishes {
  const factions = factionsOf(setup);
  const find = (id: string) => factions.find((faction) => faction.id === id);
  const side =
    wishes.side === 'random' || find(wishes.side) ? wishes.side : setup.matchup.factions[1];
  const others = factions.filter(({ id }) => id !== side);
  const usual = others.find(({ box }) => box === find(side)?.box) ?? others[0];
  const rivals = ['random', ...others.map(({ id }) => id)];
  const pools = [...poolsOf(setup).map(({ id }) => id), 'all'];
  return {
    side,
    rival: rivals.includes(wishes.rival) ? wishes.rival : (usual?.id ?? 'random'),
    pool: pools.includes(wishes.pool) ? wishes.pool : (pools[0] ?? 'all'),
    neutrals: setup.boxes.find((box) => box.has_neutrals && box.id === wishes.neutrals)?.id ?? '',
    starter: setup.boxes.length && side !== 'random' ? wishes.starter : '',
  };
}

/** The game to ask for. `chance` gives numbers from 0 up to 1. */
export function draw(
  setup: Setup,
  wishes: Wishes,
  chance = Math.random,
): { matchup: Matchup; seat: FactionId } {
  const { side, rival, pool, neutrals, starter } = settle(setup, wishes);
  const factions = factionsOf(setup);
  const pooled = factions.filter(({ box }) => side !== 'random' || [box?.id, 'all'].includes(pool));
  const pick = (among: Faction[], id: string) =>
    among.find((faction) => faction.id === id) ??
    (among[Math.floor(chance() * among.length)] as Faction);
  const own = pick(pooled, side);
  const foe = pick(
    pooled.filter((faction) => faction !== own),
    side === 'random' ? side : rival,
  );
  const starts = starter ? starter === 'side' : factions.indexOf(own) < factions.indexOf(foe);
  const usualNeutrals = [own.box, foe.box].find((box) => box?.has_neutrals)?.id;
  return {
    matchup: {
      factions: starts ? [own.id, foe.id] : [foe.id, own.id],
      neutrals: neutrals || (usualNeutrals ?? setup.matchup.neutrals),
    },
    seat: own.id,
  };
}

/** The box of the faction that is wished for, or else the first, if there is any. */
export const boxOf = (setup: Setup, { side }: Wishes) =>
  factionsOf(setup).find(({ id }) => id === side)?.box ?? setup.boxes[0];

/** The usual game with a box's cards. */
export const matchupOf = (setup: Setup, box: Box): Matchup =>
  draw(setup, { side: box.factions[0]?.id ?? '', rival: '', pool: '', neutrals: '', starter: '' })
    .matchup;
