<!-- @component The card that was opened, large, with all that it offers. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import CardFace from './CardFace.svelte';
  import { cardOf } from './catalogue.svelte';
  import { inspector, type Offer, type Subject } from './inspector.svelte';
  import Rich from './Rich.svelte';
  import { describe } from './words';

  let { subject }: { subject: Subject } = $props();

  const card = $derived(cardOf(subject.id));
  const close = () => (inspector.opened = undefined);

  function take(offer: Offer) {
    close();
    offer.run?.();
  }
</script>

<Dialog name="card" title={card.name} width={20} onclose={close}>
  <div class="face" role="img" aria-label={describe(card, subject.state)}>
    <CardFace id={subject.id} state={subject.state} />
  </div>
  {#if subject.state?.status === 'spent'}<p class="muted">{t('card.spent')}</p>{/if}
  <div class="buttons">
    {#each subject.offers?.filter((offer) => offer.run) ?? [] as offer, index (offer)}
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
  {#each subject.offers ?? [] as offer (offer)}
    {const note = $derived(offer.reason ?? offer.help)}
    {#if note}<p class="muted"><b><Rich text={offer.label} />:</b> <Rich text={note} /></p>
    {/if}
  {/each}
</Dialog>

<style>
  .face {
    width: 14.5rem;
    height: 21rem;
    margin-inline: auto;
  }
  .buttons:not(:has(button)) {
    display: none;
  }
  .button {
    flex: 1;
    min-height: 2.7rem;
  }
  p {
    font-size: 0.92rem;
    text-align: center;
  }
</style>
