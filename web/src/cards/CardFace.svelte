<!--
@component A card, filling whatever box it is given: whole where there is room, as a tile without
text where there is less, and as a strip where the box is low (card.css). With `pocket` it has a
phone's face instead (pocket.css). Screen readers skip it, so whoever shows one also says what it is,
with `describe`.
-->
<script lang="ts">
  import type { CardId } from '../api/types';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import Planet from '../art/Planet.svelte';
  import './card.css';
  import { cardOf, isBorrowed } from './catalogue.svelte';
  import type { Standing } from './inspector.svelte';
  import './pocket.css';
  import Rich from './Rich.svelte';
  import { tokenize } from './tokens';
  import { typeLine } from './words';

  interface Props {
    id: CardId;
    state?: Standing;
    pocket?: boolean;
  }
  let { id, state, pocket = false }: Props = $props();

  const card = $derived(cardOf(id));
  const attack = $derived(state?.attack ?? card.attack);
  const hitPoints = $derived(state?.hit_points ?? card.hit_points);
  /** What it takes to beat a ship in the row shows already, as its hit points. */
  const target = $derived((card.kind === 'unit' && state?.target) || card.target);
  const figures = $derived([
    { name: 'attack', value: attack },
    { name: 'resources', value: card.resources },
    { name: 'force', value: card.force },
  ] as const);

  /** About how many letters wide a text is; long ones are set smaller. */
  const length = (text: string) =>
    tokenize(text).reduce((sum, { type, value }) => sum + (type === 'icon' ? 5 : value.length), 0);
  const longestWord = $derived(Math.max(...card.name.split(/[ -]/).map((word) => word.length)));
  const wordiness = $derived(length(card.text) + length(card.reward));
</script>

<span class={['card-box', { pocket }]} aria-hidden="true">
  <span class="card {card.faction} {card.kind}" style:--wordiness={wordiness}>
    <span class="card-body">
      <span class="card-art">
        <span class="card-picture">
          {#if card.kind === 'base'}<Planet id={card.id} />{:else}<Emblem {card} />{/if}
        </span>
      </span>
      <span class="card-head" style:--letters={card.name.length} style:--word={longestWord}>
        {#if state?.price !== undefined}
          <span class="card-cost lowered">{state.price}<s>{card.cost}</s></span>
        {:else if card.cost || card.pile === 'galaxy'}
          <span class="card-cost">{card.cost}</span>
        {/if}
        <span class="card-name">{card.name}</span>
      </span>
      <span class="card-figures">
        {#each figures.filter(({ value }) => value > 0) as { name, value } (name)}
          <span class={['card-figure', name, { raised: name === 'attack' && value > card.attack }]}>
            <Icon {name} />{value}
          </span>
        {/each}
      </span>
      <span class="card-crest"><Crest faction={card.faction} /></span>
      {#if card.hit_points}
        <span class={['card-hit-points', { raised: hitPoints > card.hit_points }]}>
          {hitPoints - (state?.damage ?? 0)}{#if state?.damage}<small>
              /{hitPoints}
            </small>{/if}
        </span>
      {/if}
      {#if isBorrowed(id)}<span class="card-borrowed">{t('card.borrowed')}</span>{/if}
      <span class="card-type">{card.unique ? '◆ ' : ''}{typeLine(card)}</span>
      {#if card.text}<span class="card-text"><span><Rich text={card.text} /></span></span>{/if}
      {#if target}
        <span class="card-band">
          <span class="card-target">{target}</span>
          <span class="card-reward"><Rich text={card.reward} /></span>
        </span>
      {/if}
    </span>
  </span>
</span>
