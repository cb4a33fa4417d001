<!-- @component A finding in brief: what was played and what was better, each with its chance of winning, or else what happened. -->
<script lang="ts">
  import type { Finding } from '../api/types';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import Rich from '../cards/Rich.svelte';
  import { percent } from './chance';

  let { finding }: { finding: Finding } = $props();

  const { played, better } = $derived(finding);
</script>

{#if played && better}
  <span class="verdict">
    {#each [['played', played] as const, ['better', better] as const] as [which, play] (which)}
      <span class={which}>
        <Icon name={which === 'played' ? 'close' : 'check'} />
      </span>
      <span class="play">
        <span class={which}>{t(`review.play.${which}`)}</span>
        <Rich text={play.label} />
      </span>
      <b>{percent(play.chance)}</b>
    {/each}
  </span>
{:else}
  <span class="play" style:--verdict-lines="3"><Rich text={finding.why.join(' ')} /></span>
{/if}

<style>
  .verdict {
    display: grid;
    gap: 0.1em 0.3em;
    grid-template-columns: auto minmax(0, 1fr) auto;
    line-height: 1.12;
    text-align: left;
  }
  .play {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--verdict-lines, 9);
    line-clamp: var(--verdict-lines, 9);
  }
  .played {
    color: #ff9d90;
  }
  .better {
    color: var(--go);
  }
  b {
    text-align: right;
    white-space: nowrap;
  }
</style>
