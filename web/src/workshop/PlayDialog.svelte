<!-- @component The new-game form, for the open set: in its own match-up or, if wished, in another. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Setup } from '../api/types';
  import { seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import NewGame from '../screens/NewGame.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Loading from '../ui/Loading.svelte';
  import type { Bench } from './bench.svelte';
  import MatchupMenus from './MatchupMenus.svelte';

  let { bench, onclose }: { bench: Bench; onclose: () => void } = $props();

  const { boxes } = $derived(bench.vocabulary);
  const own = $derived(bench.draft.extends);
  let wished = $derived(own);

  const load = async () => (await Promise.all([api<Setup>('setup'), bench.check()]))[0];

  /** With no boxes, the form offers just the two sides. */
  function narrowed(setup: Setup): Setup {
    const { factions = {} } = bench.verdict?.catalogue ?? {};
    const matchup = wished ?? { factions: seats(factions), neutrals: 'core' };
    const named = (id: string) => {
      const { name = '' } = boxes.flatMap((box) => box.factions).find((one) => one.id === id) ?? {};
      return [id, { name, subject: name, plural: false, custom: false }] as const;
    };
    const usual = JSON.stringify(wished) === JSON.stringify(own);
    return {
      ...setup,
      boxes: [],
      matchup,
      factions: usual ? factions : Object.fromEntries(matchup.factions.map(named)),
    };
  }
</script>

<Dialog name="play" title={bench.draft.name} width={31} {onclose}>
  {#await load()}
    <Loading />
  {:then setup}
    <div><NewGame setup={narrowed(setup)} cards={bench.verdict?.file} /></div>
    {#if wished}
      <details>
        <summary>{t('workshop.other_matchup')}</summary>
        <MatchupMenus {boxes} bind:matchup={wished} />
        <p class="muted">{t('workshop.left_out')}</p>
      </details>
    {/if}
  {:catch failure}
    <Loading {failure} />
  {/await}
</Dialog>

<style>
  div > :global(form.panel) {
    padding: 0;
    border: 0;
    background: none;
  }
  summary {
    align-content: center;
    margin-bottom: 0.4rem;
    color: var(--force);
    cursor: pointer;
  }
  p {
    margin-top: 0.4rem;
    font-size: 0.9rem;
  }
</style>
