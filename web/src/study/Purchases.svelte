<!-- @component Each purchase, with its rank among all that could be bought. -->
<script lang="ts">
  import type { Purchase } from '../api/types';
  import { t } from '../app/strings.svelte';
  import Rich from '../cards/Rich.svelte';
  import { percent, points } from './chance';

  let { purchases }: { purchases: Purchase[] } = $props();
</script>

{#each purchases as { frame, turn, card, rank, options } (frame)}
  {const gap = $derived(points((options[rank - 1]?.chance ?? 0) - (options[0]?.chance ?? 0)))}
  <details data-purchase={frame}>
    <summary>
      <span class="muted">{t('table.turn', { number: turn })}</span>
      <span class="name"><Rich text="[[card:{card}]]" /></span>
      {t('review.rank', { rank, options: options.length })}
      <b>{gap === '0' ? '' : gap}</b>
    </summary>
    <ol>
      {#each options as option (option.card)}
        <li style:--chance={option.chance}>
          <span class="name">
            <Rich text="[[card:{option.card}]]" links />
            {#if option.card === card}({t('review.bought')}){/if}
          </span>
          {percent(option.chance)}
        </li>
      {/each}
    </ol>
  </details>
{/each}

<style>
  details {
    border-top: 1px solid var(--line);
    font-size: 0.9rem;
  }
  summary,
  li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    line-height: 1.1;
  }
  summary {
    min-height: max(1.9rem, var(--target));
    cursor: pointer;
  }
  summary::before {
    content: '▸';
  }
  [open] summary::before {
    content: '▾';
  }
  summary b {
    min-width: 1.6em;
    color: var(--gold);
    text-align: right;
  }
  .name {
    flex: 1;
  }
  li {
    margin: 0 0 0.3rem 1rem;
    padding-bottom: 0.3rem;
    background: linear-gradient(var(--go) 0 0) 0 100% / calc(var(--chance) * 100%) 0.15rem no-repeat;
  }
</style>
