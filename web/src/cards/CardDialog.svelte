<!-- @component The card that was opened, large, with all that it offers. -->
<script lang="ts">
  import { route } from '../app/router.svelte';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import CardFace from './CardFace.svelte';
  import { cardOf } from './catalogue.svelte';
  import { inspector, type Offer, type Subject } from './inspector.svelte';
  import { notesOn } from './notes';
  import Rich from './Rich.svelte';
  import { describe } from './words';

  let { subject }: { subject: Subject } = $props();

  const card = $derived(cardOf(subject.id));
  const standing = $derived(inspector.stateOf(subject));
  const open = $derived(subject.offers?.filter((offer) => offer.run) ?? []);
  const notes = $derived([
    ...(standing?.status === 'spent' && !subject.offers?.length ? [t('card.spent')] : []),
    ...notesOn(subject.offers ?? []),
  ]);
  const beside = $derived(display.sideways && open.length + notes.length > 0);
  const close = () => (inspector.opened = undefined);

  function take(offer: Offer) {
    close();
    offer.run?.();
  }
</script>

<Dialog name="card" title={card.name} width={beside ? 33 : 20} onclose={close}>
  <div class={['sheet', { beside }]}>
    <div class="face" role="img" aria-label={describe(card, standing)}>
      <div><CardFace id={subject.id} state={standing} /></div>
    </div>
    {#if card.doubt && !beside && !subject.offers?.length}
      <p class="doubt">{t('boxes.doubt', { doubt: card.doubt })}</p>
    {/if}
    {#if route().screen === 'cards'}
      <a class="button" data-button="correct" href="#/workshop/correct/{card.id}">
        {t(card.doubt ? 'workshop.correct' : 'workshop.change')}
      </a>
    {/if}
    {#if open.length + notes.length}
      <div class="offers">
        {#each notes as text (text)}<p class="muted"><Rich {text} /></p>{/each}
        <div class="buttons">
          {#each open as offer, index (offer)}
            <button
              class={['button', { primary: index === 0 }]}
              data-offer={offer.kind}
              data-move={offer.move}
              onclick={() => take(offer)}
            >
              <span><Rich text={offer.label} /></span>
            </button>
          {/each}
        </div>
      </div>
    {/if}
  </div>
</Dialog>

<style>
  /* The card shrinks, so that what it offers is always on the screen. */
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    max-height: calc(100dvh - 5.9rem);
  }
  :global(.sideways) .sheet {
    max-height: calc(100dvh - 4.8rem);
  }
  .face {
    flex: 0 1 auto;
    height: 21rem;
    min-height: 0;
    container-type: size;
  }
  .face > div {
    width: min(100cqw, 76cqh);
    height: 100%;
    margin-inline: auto;
  }
  .offers {
    display: grid;
    gap: 0.5rem;
    align-content: center;
  }
  .beside {
    display: grid;
    grid-template: minmax(0, 21rem) / 1fr 1fr;
  }
  .beside .face {
    height: auto;
  }
  .beside .buttons {
    order: -1;
    display: grid;
    justify-content: stretch;
  }
  .buttons:not(:has(button)) {
    display: none;
  }
  .button {
    flex: 1;
    min-height: max(2.7rem, var(--target));
  }
  .offers p {
    font-size: 0.92rem;
    line-height: 1.2;
    text-align: center;
  }
</style>
