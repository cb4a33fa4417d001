<!-- @component Picks a new game's time control, or none. -->
<script lang="ts">
  import { carrier } from '../api/carrier';
  import type { Mode } from '../api/types';
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Choice from '../ui/Choice.svelte';
  import { controlHelp, controlName, controlOf, controlsFor, idOf } from './time';

  let { mode }: { mode: Mode } = $props();

  const caveat = $derived(
    t(mode === 'human' ? 'clock.starts' : carrier.networked ? 'clock.goes_on' : 'clock.pauses'),
  );
  const options = $derived(
    controlsFor(mode).map((control) => ({
      value: idOf(control),
      name: controlName(control),
      help: `${controlHelp(control)} ${caveat}`,
    })),
  );
</script>

<Choice
  name="clock"
  legend={t('clock.title')}
  options={[{ value: '', name: t('clock.none') }, ...options]}
  value={controlOf(settings.clock, mode) ? settings.clock : ''}
  onchange={(id) => (settings.clock = id)}
/>
