<!-- @component Takes a replay's position to the analysis board, as whoever had to move knew it. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { BoardRequest } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { go } from '../app/router.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import { pathOf } from './link';

  let { game, frame }: { game: string; frame: number } = $props();

  async function open() {
    go(await pathOf(await api<BoardRequest>(`games/${game}/position`, { body: { frame } })));
  }
</script>

<button
  class="button quiet"
  data-button="open-in-board"
  aria-label={t('board.open')}
  title={t('board.open')}
  onclick={() => attempt(open)}
>
  <Icon name="search" />
</button>
