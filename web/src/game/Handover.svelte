<!-- @component Asks for a shared screen to be passed on, while it shows neither hand. -->
<script lang="ts">
  import type { Seat } from '../api/types';
  import { lastClickHeight } from '../app/clicks';
  import { about } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Rich from '../cards/Rich.svelte';
  import Dials from '../clock/Dials.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Game } from './game.svelte';

  let { game, seat }: { game: Game; seat: Seat } = $props();

  // One more tap by whoever has just moved must not show the other's hand.
  const above = lastClickHeight() > 0.5;
</script>

<Dialog name="handover" title={about('side.handover', seat)} width={26}>
  <div class={['handover', { above }]}>
    <div class="about">
      <div class="crest {seat}"><Crest faction={seat} /></div>
      {#if game.table.prompt}<p><Rich text={game.table.prompt.text} /></p>{/if}
      <Dials countdown={game.countdown} />
      <p class="muted">{t('handover.help')}</p>
    </div>
    <div class="buttons">
      <a class="button" href="#/">{t('nav.home')}</a>
      <button class="button primary" onclick={() => game.takeOver(seat)}>
        {t('handover.ready')}
      </button>
    </div>
  </div>
</Dialog>

<style>
  .handover {
    display: flex;
    flex-direction: column;
    gap: 0.9rem;
  }
  .above {
    flex-direction: column-reverse;
  }
  .about {
    display: grid;
    gap: 0.4rem;
    text-align: center;
  }
  .crest {
    background: radial-gradient(closest-side, var(--mid), transparent);
    font-size: min(7rem, 26dvh);
    line-height: 1.2;
  }
  .primary {
    flex: 1;
  }
</style>
