<!-- @component The light bulb, and the best few moves that it shows. A click on one plays it. -->
<script lang="ts">
  import type { Hint } from '../api/types';
  import { complain } from '../app/notice.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import Rich from '../cards/Rich.svelte';
  import type { Game } from '../game/game.svelte';
  import Callout from './Callout.svelte';
  import { percent } from './chance';
  import { controlOf } from './pointing.svelte';
  import Spotlight from './Spotlight.svelte';

  let { game }: { game: Game } = $props();

  let hint = $state.raw<Hint>();
  let asking = $state(false);
  let pointed = $state(0);

  const open = $derived(game.acting && hint?.seq === game.table.seq);
  const controls = $derived(hint?.moves.map(controlOf) ?? []);

  async function toggle() {
    if (open) return void (hint = undefined);
    if (asking) return;
    asking = true;
    pointed = 0;
    // The bulb shows that it is thinking, which may take a while and is no fault of the network.
    await game.call<Hint>('hint').then((best) => (hint = best), complain);
    asking = false;
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (hint = undefined)} />

<button
  class={['button quiet bulb', { asking }]}
  data-button="hint"
  aria-label={t('hint.title')}
  aria-expanded={open}
  aria-keyshortcuts="H"
  title={t('hint.title')}
  disabled={!game.acting}
  onclick={toggle}
>
  <Icon name="hint" />
</button>

{#if hint && open}
  <Spotlight point={controls[pointed]} look={controls} dim />
  <Callout name="hint" wide label={t('hint.title')} about={controls}>
    <div class="head">
      <h2>{t('hint.title')}</h2>
      <span class="caption">{t('hint.chance')}</span>
      <button class="button quiet" aria-label={t('common.close')} onclick={toggle}>
        <Icon name="close" />
      </button>
    </div>
    <ol>
      {#each hint.moves as { label, moves, chance }, index (index)}
        <li>
          <button
            class={{ pointed: index === pointed }}
            data-hint={moves.join()}
            style:--chance={chance}
            onclick={() => game.move(...moves)}
            onpointerenter={() => (pointed = index)}
            onfocus={() => (pointed = index)}
            {@attach (button) => void (index === 0 && button.focus({ preventScroll: true }))}
          >
            <span><Rich text={label} /></span>
            <strong>{percent(chance)}</strong>
          </button>
        </li>
      {/each}
    </ol>
    <p class="muted">{t('hint.help')}</p>
  </Callout>
{/if}

<style>
  .bulb {
    color: var(--gold);
  }
  .asking {
    animation: think 0.4s infinite alternate;
  }
  .head {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    margin: -0.35rem -0.5rem -0.25rem 0;
  }
  h2 {
    flex: 1;
    font-size: 1.15em;
  }
  ol {
    display: grid;
    gap: 0.25rem;
  }
  li button {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: max(2.4em, var(--target));
    padding: 0.2em 0.6em 0.4em;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    background: linear-gradient(var(--go) 0 0) 0 100% / calc(var(--chance) * 100%) 0.2rem no-repeat
      #0b1326;
    line-height: 1.15;
    outline-offset: -0.1rem;
    text-align: left;
  }
  li .pointed {
    border-color: var(--gold);
  }
  strong {
    font: 700 1.1em var(--display);
    white-space: nowrap;
  }
  p {
    font-size: 0.88em;
    line-height: 1.15;
  }
  :global(.sideways) ol {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  :global(.sideways) li button {
    height: 100%;
  }
  :global(.sideways) .head {
    margin-bottom: -0.45rem;
  }
  @keyframes think {
    to {
      opacity: 0.3;
    }
  }
</style>
