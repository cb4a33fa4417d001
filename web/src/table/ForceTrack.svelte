<!-- @component The seven spaces, with the near player's end at the bottom (on an upright phone, the right). -->
<script lang="ts">
  import { about, isFirst, other, seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import { useBoard } from './context';

  const reach = 3;
  const board = useBoard();
  const force = $derived(board.view.force);
  const far = $derived(other(board.near));
  const space = $derived(reach + (isFirst(board.near) ? -force : force));
  const label = $derived(
    force
      ? about('side.force', seats()[force > 0 ? 1 : 0], { steps: Math.abs(force), reach })
      : t('force.balanced'),
  );
</script>

<div class="track panel" data-region="force" role="img" aria-label={label} title={label}>
  <Crest faction={far} />
  <div class="spaces">
    {#each { length: 2 * reach + 1 }, index (index)}
      <span class={['space', index < reach ? far : index > reach ? board.near : 'neutral']}>
        {#if index === reach}<Icon name="force" />{/if}
        {#if index % (2 * reach) === 0}<Icon name="resources" />{/if}
      </span>
    {/each}
    <span class="marker" style:--space={space}><span class="cube"></span></span>
  </div>
  <Crest faction={board.near} />
</div>

<style>
  .track {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    align-items: center;
    padding: 0.45rem 0.25rem;
    border-radius: 2rem;
    font-size: 1.2rem;
    grid-area: force;
  }
  .spaces {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: inherit;
    align-self: stretch;
  }
  .space {
    display: grid;
    flex: 1;
    margin: 0.1rem;
    border: 1px solid color-mix(in srgb, var(--tint) 55%, transparent);
    border-radius: 0.4rem;
    background: radial-gradient(var(--deep), var(--mid) 150%);
    font-size: 0.7em;
    place-items: center;
  }
  .marker {
    position: absolute;
    display: grid;
    width: 100%;
    height: calc(100% / 7);
    filter: drop-shadow(0 0 0.45rem var(--force));
    place-content: center;
    transition: translate 0.5s cubic-bezier(0.3, 1.3, 0.5, 1);
    translate: 0 calc(var(--space) * 100%);
  }
  .cube {
    width: 1.35em;
    height: 1.5em;
    background: conic-gradient(from -60deg, #fff 120deg, #aab8cf 0 240deg, #dfe7f4 0);
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  }
  :global(.compact) .track {
    gap: 0.15rem;
    min-height: 0;
    padding: 0.1rem 0;
    border: 0;
    background: none;
    font-size: 0.75rem;
  }
  :global(.compact) .space {
    margin: 0.06rem;
    border-radius: 0.25rem;
  }
  :global(.compact:not(.sideways)) .track {
    flex-direction: row;
    padding: 0 0.1rem;
  }
  :global(.compact:not(.sideways)) .marker {
    width: calc(100% / 7);
    height: 100%;
    translate: calc(var(--space) * 100%) 0;
  }
</style>
