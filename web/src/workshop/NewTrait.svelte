<!-- @component Adds a trait of one's own to the set. -->
<script lang="ts">
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import type { Bench } from './bench.svelte';
  import { longestInput } from './form/form';
  import { unusedId } from './values';

  let { bench, onadd }: { bench: Bench; onadd: (id: string) => void } = $props();

  let name = $state('');

  function add(event: SubmitEvent) {
    event.preventDefault();
    const { traits } = bench.draft;
    const id = unusedId('trait', Object.keys(traits));
    bench.change({ traits: { ...traits, [id]: { [settings.language]: name.trim() } } });
    name = '';
    onadd(id);
  }
</script>

<form onsubmit={add}>
  <input
    maxlength={longestInput}
    bind:value={name}
    aria-label={t('workshop.new_trait')}
    placeholder={t('workshop.new_trait')}
  />
  <button class="button" disabled={!name.trim()}>{t('workshop.add_trait')}</button>
</form>

<style>
  form {
    display: flex;
    gap: 0.4rem;
    max-width: 24rem;
  }
  input {
    flex: 1;
  }
</style>
