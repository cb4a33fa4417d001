import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Gives a line that scrolls `data-more-left` and `data-more-right`, while it has more there. */
export const markOverflow: Attachment<HTMLElement> = (line) => {
  function mark() {
    const { scrollLeft, scrollWidth, clientWidth } = line;
    line.toggleAttribute('data-more-left', scrollLeft > 4);
    line.toggleAttribute('data-more-right', scrollLeft + clientWidth < scrollWidth - 4);
  }
  const resized = new ResizeObserver(mark);
  const refilled = new MutationObserver(() => requestAnimationFrame(mark));
  resized.observe(line);
  refilled.observe(line, { childList: true });
  const stop = on(line, 'scroll', mark);
  return () => {
    stop();
    resized.disconnect();
    refilled.disconnect();
  };
};
