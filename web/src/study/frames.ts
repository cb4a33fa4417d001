import type { Frame, ReplayStep, View } from '../api/types';

/** A copy of `whole` with `value` at the end of `keys`. It shares all the rest. */
function put(whole: unknown, [key, ...deeper]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const members = whole as Record<string, unknown>;
  return { ...members, [key]: put(members[key], deeper, value) };
}

/** Adds up a replay's changes into a view for each frame. */
export function framesOf(steps: ReplayStep[]): Frame[] {
  let view: unknown;
  return steps.map(({ changes, mover, log }) => {
    for (const [path, value] of Object.entries(changes)) {
      view = put(view, path.split('/').slice(1), value);
    }
    return { view: view as View, mover, log, events: [] };
  });
}
