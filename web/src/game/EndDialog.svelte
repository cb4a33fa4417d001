<!-- @component The result, a few figures, and what to do next. -->
<script lang="ts">
  import { downloadRecord } from '../api/record';
  import type { Result } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { display } from '../app/settings.svelte';
  import { about, other, seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import Planet from '../art/Planet.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import { nameOf, outcomeOf } from '../table/names';
  import Dialog from '../ui/Dialog.svelte';
  import type { Game } from './game.svelte';
  import Rematch from './Rematch.svelte';

  let { game, result, onclose }: { game: Game; result: Result; onclose: () => void } = $props();

  const table = $derived(game.table);
  const verdict = $derived.by(() => {
    if (table.mode === 'hotseat' || !table.seat) return 'over';
    return table.seat === result.winner ? 'victory' : 'defeat';
  });
</script>

<Dialog name="end" title={t('end.title')} width={display.sideways ? 42 : 36} {onclose}>
  <div class="result">
    <div class="banner {result.winner}">
      <span class="crest"><Crest faction={result.winner} /></span>
      <p class="verdict {verdict}">
        {verdict === 'over' ? about('side.wins', result.winner) : t(`end.${verdict}`)}
      </p>
      <p>
        {outcomeOf(result)}
        {#if result.assisted}<span class="muted">{t('end.assisted')}</span>{/if}
      </p>
      {#if game.challenged && table.rematch_by}<p class="challenge">
          {t('end.challenge', { name: nameOf(table.players, table.rematch_by) })}
        </p>{/if}
    </div>
    <table>
      <thead>
        <tr>
          <td></td>
          {#each seats() as seat (seat)}
            <th scope="col"><Crest faction={seat} /> {nameOf(table.players, seat)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each result.figures as figure (figure.id)}
          <tr>
            <th scope="row">{figure.name}</th>
            {#each seats() as seat (seat)}
              <td>
                {#each figure.id === 'bases_destroyed' ? table.view[other(seat)].lost : [] as id (id)}
                  <span
                    class="lost"
                    role="img"
                    title={cardOf(id).name}
                    aria-label={cardOf(id).name}
                  >
                    <Planet {id} />
                  </span>
                {:else}{figure[seat]}{/each}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="buttons">
    {#if game.ticket}<Rematch {game} />{/if}
    <a class="button" data-button="replay" href="#/replay/{table.id}">
      <Icon name="chart" />{t('review.open')}
    </a>
    <button
      class="button"
      data-button="download"
      onclick={() => attempt(() => downloadRecord(table.id))}
    >
      <Icon name="discard" />{t('end.download')}
    </button>
    <a class="button" href="#/">{t('nav.home')}</a>
  </div>
</Dialog>

<style>
  .result {
    display: grid;
    gap: 0.6rem 0.9rem;
    align-items: center;
  }
  :global(.sideways) .result {
    grid-template-columns: 2fr 3fr;
  }
  .challenge {
    color: var(--gold);
    font-weight: 700;
  }
  .banner {
    padding: 0.6rem;
    background: radial-gradient(closest-side, var(--mid), transparent);
    text-align: center;
    text-wrap: balance;
  }
  .crest {
    display: block;
    animation: rise 0.8s ease-out;
    filter: drop-shadow(0 0 1rem var(--tint));
    font-size: 3.6rem;
    line-height: 1.2;
  }
  .verdict {
    font: 700 2.3rem/1.15 var(--display);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .victory {
    color: var(--gold);
    text-shadow: 0 0 1.5rem #ffb300aa;
  }
  .over {
    font-size: 1.5rem;
  }
  table {
    border-collapse: collapse;
    text-align: center;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  th,
  td {
    padding: 0.28rem 0.2rem;
    overflow-wrap: anywhere;
  }
  tbody th {
    color: var(--muted);
    font-weight: 500;
    text-align: left;
  }
  :global(.compact) table,
  :global(.compact) .buttons {
    font-size: 0.85rem;
  }
  :global(.compact:not(.sideways)) .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  :global(.compact) .crest {
    font-size: 2.6rem;
  }
  td {
    width: 26%;
    font-family: var(--display);
  }
  :global(.compact) td {
    width: auto;
  }
  :global(.compact) thead th {
    min-width: 5.2rem;
  }
  .lost {
    display: inline-block;
    width: 1.7em;
    height: 1.7em;
    vertical-align: middle;
  }
  @keyframes rise {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
</style>
