import type { Frame } from '../api/types';

export type Stride = 'move' | 'turn' | 'game';

/** The frames at which stepping stops, in order. The first and the last are always among them. */
export function stops(frames: Frame[], stride: Stride): number[] {
  const stopsAt = {
    // A move that the log passes over, such as adding a card to an attack, is part of the next.
    move: (frame: Frame) => frame.log.length > 0,
    turn: (frame: Frame, before: Frame) => frame.view.turn_number !== before.view.turn_number,
    game: () => false,
  }[stride];
  return frames.flatMap((frame, index) => {
    const before = frames[index - 1];
    return !before || index === frames.length - 1 || stopsAt(frame, before) ? [index] : [];
  });
}

/** The nearest stop after or before `at`; at either end, `at` itself. */
export function nextStop(frames: Frame[], at: number, stride: Stride, forward: boolean): number {
  const all = stops(frames, stride);
  return (forward ? all.find((stop) => stop > at) : all.filter((stop) => stop < at).at(-1)) ?? at;
}
