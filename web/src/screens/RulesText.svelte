<!-- @component The rules in prose, as the given options make them. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Matchup, Rules, RulesPage } from '../api/types';
  import Rich from '../cards/Rich.svelte';
  import Loading from '../ui/Loading.svelte';

  /** They are for the cards of the `game` or the `matchup`, or else for the server's. */
  let { rules, game, matchup }: { rules: Rules; game?: string; matchup?: Matchup } = $props();

  // Compared as text, so that a new view of the same game does not fetch them again.
  const spelled = $derived(JSON.stringify({ rules, matchup }));
  const route = $derived(game ? `games/${game}/rules` : 'rules');
  const page = $derived(api<RulesPage>(route, { body: JSON.parse(spelled) }));
</script>

{#await page}
  <Loading />
{:then { sections }}
  <div>
    {#each sections as { title, paragraphs } (title)}
      <h2>{title}</h2>
      {#each paragraphs as text, index (index)}<p><Rich {text} links /></p>{/each}
    {/each}
  </div>
{:catch failure}
  <Loading {failure} />
{/await}

<style>
  h2 {
    padding-bottom: 0.3rem;
    border-bottom: 1px solid var(--line);
    color: var(--gold);
    font-size: 1.2rem;
  }
  p + h2 {
    margin-top: 1.6rem;
  }
  p {
    margin-top: 0.6rem;
    font-size: 1.05rem;
    line-height: 1.45;
  }
</style>
