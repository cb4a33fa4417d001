import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const holdTime = 450;

/** Calls `look` on a long touch or a right click, and keeps the touch from counting as a tap. */
export function longPress(look: () => void): Attachment<HTMLElement> {
  return (element) => {
    let timer: number;
    let held = false;
    const cancel = () => clearTimeout(timer);
    const listeners = [
      on(element, 'pointerdown', ({ pointerType }) => {
        held = false;
        if (pointerType !== 'touch') return;
        timer = window.setTimeout(() => {
          held = true;
          look();
        }, holdTime);
      }),
      on(element, 'pointerup', cancel),
      on(element, 'pointercancel', cancel),
      on(element, 'touchend', (event) => held && event.preventDefault(), { passive: false }),
      on(element, 'contextmenu', (event) => {
        event.preventDefault();
        look();
      }),
    ];
    return () => [cancel, ...listeners].forEach((stop) => stop());
  };
}
