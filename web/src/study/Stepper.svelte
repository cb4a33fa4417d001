<!-- @component The buttons and keys that step through a replay. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import type { Study } from './study.svelte';
  import type { Stride } from './timeline';

  let { study }: { study: Study } = $props();

  const buttons = [
    { name: 'previous_turn', icon: 'rewind', key: 'PageUp' },
    { name: 'previous_move', icon: 'back', key: 'ArrowLeft' },
    { name: 'next_move', icon: 'forward', key: 'ArrowRight' },
    { name: 'next_turn', icon: 'skip', key: 'PageDown' },
  ] as const;

  const steps: Record<string, [Stride, forward: boolean] | undefined> = {
    ArrowLeft: ['move', false],
    ArrowRight: ['move', true],
    PageUp: ['turn', false],
    PageDown: ['turn', true],
    Home: ['game', false],
    End: ['game', true],
  };

  /** A control that was reached by keyboard keeps its own keys; one that was clicked does not. */
  let tabbed = false;

  function take(key: string, byTurn = false) {
    const step = steps[key];
    if (step) study.step(byTurn ? 'turn' : step[0], step[1]);
  }

  function keydown(event: KeyboardEvent) {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    if (key === 'Tab') tabbed = true;
    const owners = tabbed ? 'dialog *, [type=radio], [data-region=log]' : 'dialog *';
    const taken = target instanceof Element && target.matches(owners);
    if (!steps[key] || ctrlKey || metaKey || altKey || taken) return;
    event.preventDefault();
    take(key, shiftKey);
  }
</script>

<svelte:window onkeydown={keydown} onpointerdown={() => (tabbed = false)} />

<div>
  {#each buttons as { name, icon, key } (name)}
    <button
      class="button"
      data-button={name}
      data-repeatable
      aria-label={t(`replay.step.${name}`)}
      aria-keyshortcuts={key}
      title={t(`replay.step.${name}`)}
      onclick={() => take(key)}
    >
      <Icon name={icon} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.3rem;
    font-size: 1.15rem;
    grid-row: span 2;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  [data-button$='turn'] {
    order: 1;
  }
  :global(.compact) div {
    flex: 2 0 auto;
    gap: 0.2rem;
    grid-template-columns: repeat(4, minmax(var(--target), 1fr));
  }
  :global(.compact) button {
    order: 0;
  }
</style>
