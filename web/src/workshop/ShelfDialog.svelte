<!-- @component The sets that this browser keeps, and the ways to start another. -->
<script lang="ts">
  import type { Matchup } from '../api/types';
  import { explain, t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Bench } from './bench.svelte';
  import MatchupMenus from './MatchupMenus.svelte';
  import { originOf } from './names';
  import { shelvedSets, unshelve, type Shelved } from './shelf';

  let { bench, onclose }: { bench: Bench; onclose: () => void } = $props();

  /** The service states the exact limit; this only keeps a huge file from being read. */
  const largestFile = 1 << 20;

  const { boxes } = $derived(bench.vocabulary);
  let matchup = $state.raw<Matchup>({ factions: ['empire', 'rebel'], neutrals: 'core' });
  let sets = $state.raw(shelvedSets());
  let doomed = $state.raw<Shelved>();
  let problem = $state('');
  let picker: HTMLInputElement;

  const leave = (opening: Promise<void>) =>
    opening.then(onclose, (failure) => (problem = explain(failure)));

  function openFile() {
    const file = picker.files?.[0];
    picker.value = '';
    if (file && file.size > largestFile) problem = t('workshop.too_large');
    else if (file) void leave(bench.openFile(file));
  }

  function erase({ key }: Shelved) {
    unshelve(key);
    sets = shelvedSets();
    if (key === bench.key) void leave(sets[0] ? bench.resume(sets[0]) : bench.begin({}));
  }
</script>

<Dialog name="shelf" title={t('workshop.my_sets')} width={32} {onclose}>
  <ul>
    {#each sets as set (set.key)}
      {const { name, cards, remove } = $derived(set.draft)}
      <li class="panel" aria-current={set.key === bench.key}>
        <button class="open" onclick={() => leave(bench.resume(set))}>
          <b>{name}</b>
          <span class="muted">
            {originOf(set.draft, boxes)} · {t('workshop.changes', {
              count: Object.keys(cards).length + remove.length,
            })}
          </span>
        </button>
        <button
          class="button quiet"
          aria-label={t('workshop.delete_set', { name })}
          onclick={() => (doomed = set)}
        >
          <Icon name="trash" />
        </button>
      </li>
    {/each}
  </ul>
  <h3>{t('workshop.new_set')}</h3>
  <MatchupMenus {boxes} bind:matchup />
  {#if problem}<p role="alert" {@attach (note) => note.scrollIntoView()}>{problem}</p>{/if}
  <input bind:this={picker} type="file" hidden onchange={openFile} />
  <div class="buttons">
    <button class="button" onclick={() => picker.click()}>
      <Icon name="upload" />{t('workshop.open_file')}
    </button>
    <button class="button primary" data-button="create" onclick={() => leave(bench.begin(matchup))}>
      {t('workshop.create')}
    </button>
  </div>
</Dialog>

{#if doomed}
  {const set = $derived(doomed)}
  <Confirm
    title={t('workshop.delete_set', { name: set.draft.name })}
    text={t('workshop.delete_warning')}
    action={t('workshop.delete')}
    onconfirm={() => erase(set)}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  ul,
  .open {
    display: grid;
    gap: 0.3rem;
  }
  li {
    display: flex;
    align-items: center;
  }
  [aria-current='true'] {
    border-color: var(--gold);
  }
  .open {
    flex: 1;
    gap: 0;
    padding: 0.4rem 0.6rem;
    overflow-wrap: anywhere;
    text-align: left;
  }
  p {
    color: #ffb3a8;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
