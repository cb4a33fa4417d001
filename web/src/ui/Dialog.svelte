<!-- @component A modal dialog, open while mounted. Without `onclose` it must be answered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';

  interface Props {
    /** Its `data-dialog` attribute. */
    name: string;
    title: string;
    /** In rem. */
    width?: number;
    /** Takes the screen's height whatever it holds, so that its tabs stay where they are. */
    tall?: boolean;
    onclose?: () => void;
    children: Snippet;
  }
  let { name, title, width = 28, tall = false, onclose, children }: Props = $props();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement)
        queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }
</script>

<dialog
  {@attach open}
  class={{ tall }}
  data-dialog={name}
  aria-label={title}
  style:width="{width}rem"
  onclose={({ currentTarget }) => (onclose ? onclose() : currentTarget.showModal())}
  onclick={({ target, currentTarget }) => target === currentTarget && onclose?.()}
>
  <div class="head">
    <h2>{title}</h2>
    {#if onclose}
      <button class="button quiet" aria-label={t('common.close')} onclick={onclose}>
        <Icon name="close" />
      </button>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="content" tabindex="0">{@render children()}</div>
</dialog>

<style>
  dialog {
    --foot: 1.1rem;
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    margin: auto;
    padding: 0;
    border: 1px solid rgb(150 185 245 / 0.45);
    border-radius: 0.9rem;
    animation: appear 0.16s ease-out;
    background: radial-gradient(90% 12rem at 50% 0, #21345e, transparent) var(--panel-solid);
    box-shadow: 0 1.5rem 4rem #000;
    color: inherit;
  }
  .tall {
    height: 100dvh;
  }
  dialog::backdrop {
    background: rgb(2 4 10 / 0.72);
  }
  .head {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 3.2rem;
    padding: 0.5rem 0.6rem 0.2rem 1.1rem;
  }
  h2 {
    flex: 1;
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }
  .content {
    display: grid;
    overflow-y: auto;
    gap: 0.9rem;
    align-content: start;
    padding: 0.4rem 1.1rem var(--foot);
    grid-template-columns: minmax(0, 1fr);
    outline-offset: -0.3rem;
  }
  /* What answers a dialog stays in view while the rest scrolls. */
  .content > :global(.buttons:last-child) {
    position: sticky;
    bottom: calc(-1 * var(--foot));
    margin: -0.5rem -1.1rem calc(-1 * var(--foot));
    padding: 0.5rem 0.6rem var(--foot);
    background: var(--panel-solid);
  }
  :global(.sideways) dialog {
    --foot: 0.6rem;
    max-height: calc(100dvh - 0.5rem);
  }
  :global(.sideways) .head {
    min-height: 0;
    padding-block: 0.1rem 0;
  }
  :global(.sideways) .head:not(:has(button)) {
    padding-block: 0.7rem 0.3rem;
  }
  :global(.sideways) .content {
    row-gap: 0.6rem;
  }
  @keyframes appear {
    from {
      opacity: 0;
      scale: 0.96;
    }
  }
</style>
