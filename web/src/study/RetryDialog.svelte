<!-- @component Starts a game against a bot from the frame on show. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Retry, Seat, Setup, Ticket } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { factionName, other, seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import { sitDown } from '../app/tickets';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Study } from './study.svelte';

  interface Props {
    study: Study;
    setup: Setup;
    /** The seat that is offered. */
    side: Seat;
    onclose: () => void;
  }
  let { study, setup, side, onclose }: Props = $props();

  let seat: Seat = $derived(side);
  let opponent = $derived(study.replay.players[other(side)].bot ?? setup.default_bot);
  let starting = $state(false);

  async function start() {
    const body: Retry = { frame: study.at, seat, opponent };
    starting = true;
    await attempt(async () => sitDown(await api<Ticket>(`games/${study.id}/retry`, { body })));
    starting = false;
  }
</script>

<Dialog name="retry" title={t('replay.retry')} {onclose}>
  <p>{t('replay.retry_help', { turn: study.frame.view.turn_number })}</p>
  <Choice
    legend={t('home.side')}
    options={seats().map((value) => ({ value, name: factionName(value) }))}
    value={seat}
    onchange={(value) => (seat = value)}
  >
    {#snippet picture(value)}<Crest faction={value} />{/snippet}
  </Choice>
  <Choice
    legend={t('home.level')}
    options={setup.bots.map(({ id, name, help }) => ({ value: id, name, help }))}
    value={opponent}
    onchange={(id) => (opponent = id)}
  />
  <button class="button primary" data-button="start" disabled={starting} onclick={start}>
    <Icon name="play" />{t('home.play')}
  </button>
</Dialog>
