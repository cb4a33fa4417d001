<!-- @component The game that Play now would start, in two lines. -->
<script lang="ts">
  import type { Setup, TimeControl } from '../api/types';
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import { controlName } from '../clock/time';
  import { factionsOf, settle } from './matchups';

  let { setup, opponent, clock }: { setup: Setup; opponent: string; clock?: TimeControl } =
    $props();

  const bot = $derived(setup.bots.find(({ id }) => id === opponent));
  const sides = $derived.by(() => {
    const { side, rival } = settle(setup, settings);
    const name = (id: string) => factionsOf(setup).find((faction) => faction.id === id)?.name;
    if (!name(side)) return t('home.random_sides');
    return t('home.sides', {
      side: name(side) ?? '',
      rival: name(rival) ?? t('home.random_rival'),
    });
  });
  const rules = $derived.by(() => {
    const preset = setup.presets.find(({ id }) => id === settings.rules.preset) ?? setup.presets[0];
    const values = { ...preset?.values, ...settings.rules };
    const changed = setup.options.some(({ id }) => values[id] !== preset?.values[id]);
    return changed ? t('home.own_rules') : preset?.name;
  });
</script>

<span>
  {bot ? t('games.against_bot', { name: bot.name }) : t(`mode.${opponent}`)}
  {#if clock}· {controlName(clock)}{/if}
  <small class="muted">{sides} · {rules}</small>
</span>

<style>
  span {
    display: grid;
  }
  small {
    font-size: 0.85rem;
  }
</style>
