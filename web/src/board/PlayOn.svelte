<!-- @component Starts a game against a bot from the position on the board. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Ticket } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { factionName, seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import { sitDown } from '../app/tickets';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Board } from './board.svelte';

  let { board, onclose }: { board: Board; onclose: () => void } = $props();

  let seat = $derived(board.draft.seat);
  let opponent = $derived(board.setup.default_bot);
  let starting = $state(false);

  async function start() {
    const body = { ...board.request, seat, opponent };
    starting = true;
    await attempt(async () => sitDown(await api<Ticket>('board/games', { body })));
    starting = false;
  }
</script>

<Dialog name="play-on" title={t('board.play_title')} {onclose}>
  <p>{t('board.play_help')}</p>
  <Choice
    legend={t('board.role.own')}
    options={seats(board.box.factions).map((value) => ({ value, name: factionName(value) }))}
    value={seat}
    onchange={(value) => (seat = value)}
  >
    {#snippet picture(faction)}<Crest {faction} />{/snippet}
  </Choice>
  <Choice
    legend={t('home.level')}
    options={board.setup.bots.map(({ id, name, help }) => ({ value: id, name, help }))}
    value={opponent}
    onchange={(id) => (opponent = id)}
  />
  <button class="button primary" data-button="start" disabled={starting} onclick={start}>
    <Icon name="play" />{t('home.play')}
  </button>
</Dialog>
