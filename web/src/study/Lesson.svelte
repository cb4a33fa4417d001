<!-- @component A turning point or a mistake: its cards, what was played, the better line, why, and the cost. -->
<script lang="ts">
  import type { Finding } from '../api/types';
  import { factionName } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import { inspector } from '../cards/inspector.svelte';
  import Rich from '../cards/Rich.svelte';
  import { percent, points, shown } from './chance';
  import Steps from './Steps.svelte';

  interface Props {
    finding: Finding;
    /** Of a turning point, as on the graph. */
    number?: number;
    current: boolean;
    onshow: () => void;
    onretry: () => void;
  }
  let { finding, number, current, onshow, onretry }: Props = $props();

  const { seat, played, better } = $derived(finding);
  const change = $derived(shown(finding.after) - shown(finding.before));
  const count = $derived(Math.round(Math.abs(change) * 100));
</script>

<article class={seat} data-lesson={finding.kind} aria-current={current}>
  <header>
    {#if number}<b class="number">{number}</b>{/if}
    <div>
      <h4>{finding.title}</h4>
      <span class="who">
        <Crest faction={seat} />
        {factionName(seat)} · {t('table.turn', { number: finding.turn })}
      </span>
    </div>
    <b class="cost">
      {count ? t('review.points', { count, points: points(change) }) : t('review.under_a_point')}
    </b>
  </header>
  {#if finding.cards.length}
    <div class="cards">
      {#each finding.cards.slice(0, 5) as id, index (index)}
        <button onclick={() => (inspector.opened = { id })}>
          <span class="unseen">{cardOf(id).name}</span>
          <CardFace {id} pocket />
        </button>
      {/each}
    </div>
  {/if}
  {#if finding.question}<p><Rich text={finding.question} /></p>{/if}
  {#if played}
    <p>
      <b class="played"><Icon name="close" /> {t('review.play.played')}</b>
      <Rich text={played.steps.map(({ label }) => label).join(' · ') || played.label} />
      <b class="played">{percent(finding.after)}</b>
    </p>
  {/if}
  {#if better}
    <div>
      <b class="better">
        <Icon name="check" />
        {t('review.play.better')}
        {percent(finding.before)}
      </b>
      <Steps steps={better.steps} />
    </div>
  {/if}
  <p>
    {#if better}<b>{t('review.why')}</b>{/if}
    <Rich text={finding.why.join(' ')} links />
  </p>
  <footer>
    <button class="button" data-button="show" onclick={onshow}>{t('review.show')}</button>
    <button class="button" data-button="try-again" onclick={onretry}>{t('common.retry')}</button>
  </footer>
</article>

<style>
  article {
    display: grid;
    gap: 0.4rem;
    padding: 0.5rem;
    border: 1px solid var(--line);
    border-left: 0.2rem solid var(--tint);
    border-radius: 0.4rem;
    background: #0b1326;
    font-size: 0.92rem;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.2;
  }
  [aria-current='true'] {
    border-color: var(--gold);
  }
  header {
    display: flex;
    gap: 0.45rem;
    align-items: center;
  }
  header div {
    flex: 1;
  }
  h4 {
    margin: 0;
    font-size: 1.08em;
  }
  .number {
    padding: 0.25em 0.45em 0.15em;
    border-radius: 0.25em;
    background: #fff;
    color: #000;
    font-family: var(--display);
  }
  .who {
    color: var(--tint);
  }
  .cost {
    color: var(--gold);
    white-space: nowrap;
  }
  .cards {
    display: grid;
    gap: 0.2rem;
    grid-auto-columns: minmax(0, 4.8rem);
    grid-auto-flow: column;
  }
  .cards button {
    height: 5.4rem;
  }
  .played {
    color: #ff9d90;
  }
  .better {
    color: var(--go);
  }
  footer {
    display: grid;
    gap: 0.3rem;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
