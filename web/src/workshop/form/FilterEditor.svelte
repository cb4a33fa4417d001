<!-- @component Which cards are meant: a summary that unfolds into the words of each sort. -->
<script lang="ts">
  import { t } from '../../app/strings.svelte';
  import type { Field } from '../types';
  import Chips from './Chips.svelte';
  import type { Editor } from './form';
  import Stepper from './Stepper.svelte';

  let { bench, field, value, onchange }: Editor = $props();

  let open = $state(false);
  const sorts = $derived(bench.vocabulary.filter);
  const words = $derived(
    String(value ?? '')
      .split(' ')
      .filter((word) => word && word !== field.start),
  );
  const optionFor = (sort: Field, word: string) =>
    bench.optionsOf(sort).find(({ value, alias }) => word === value || word === alias);
  const wordsOf = (sort: Field) =>
    words.filter((word) => (sort.prefix ? word.startsWith(sort.prefix) : optionFor(sort, word)));
  const strays = $derived(
    words.filter((word) => !sorts.some((sort) => wordsOf(sort).includes(word))),
  );
  const nameOf = (sort: Field, word: string) =>
    optionFor(sort, word)?.name ?? `${sort.name} ${word.slice(sort.prefix?.length)}`;
  const summary = $derived(
    [
      ...sorts.map((sort) =>
        wordsOf(sort)
          .map((word) => nameOf(sort, word))
          .join(' / '),
      ),
      ...strays,
    ]
      .filter(Boolean)
      .join(' · '),
  );

  const replace = (before: string[], after: string[]) =>
    onchange(
      [...words.filter((word) => !before.includes(word)), ...after].join(' ') || field.start,
    );
</script>

<details bind:open>
  <summary>{summary || t('workshop.any_card')}</summary>
  {#if open}
    <div class="sorts">
      {#each sorts as sort (sort.key)}
        {const chosen = $derived(wordsOf(sort))}
        <div class={['sort', sort.type]}>
          <span class="caption">{sort.name}</span>
          {#if sort.type === 'choices'}
            <Chips
              name={sort.name}
              options={bench.optionsOf(sort)}
              {chosen}
              onchange={(next) => replace(chosen, next)}
            />
          {:else if sort.type === 'choice'}
            <select
              aria-label={sort.name}
              value={chosen[0] ?? ''}
              onchange={({ currentTarget }) =>
                replace(chosen, currentTarget.value ? [currentTarget.value] : [])}
            >
              <option value="">{t('workshop.none')}</option>
              {#each bench
                .optionsOf(sort)
                .sort((a, b) => a.name.localeCompare(b.name)) as option (option.value)}
                <option value={option.value}>{option.name}</option>
              {/each}
            </select>
          {:else}
            <Stepper
              field={{ ...sort, blank: t('workshop.none') }}
              value={chosen[0] && Number(chosen[0].slice(sort.prefix?.length))}
              onchange={(bound) =>
                replace(chosen, bound === undefined ? [] : [`${sort.prefix}${bound}`])}
            />
          {/if}
        </div>
      {/each}
      {#if strays.length}
        <Chips
          name={field.name}
          options={[]}
          chosen={strays}
          onchange={(next) => replace(strays, next)}
        />
      {/if}
    </div>
  {/if}
</details>

<style>
  details {
    flex: 1 1 12rem;
    min-width: 0;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: #0a1122;
  }
  details[open] {
    flex-basis: 100%;
  }
  summary {
    align-content: center;
    padding: 0.45rem 0.7rem;
    cursor: pointer;
    overflow-wrap: anywhere;
  }
  .sorts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 1rem;
    padding: 0.3rem 0.5rem 0.6rem;
  }
  .sort {
    display: grid;
    gap: 0.25rem;
    max-width: 100%;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
