<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Page from '../screens/Page.svelte';
  import Loading from '../ui/Loading.svelte';
  import { Board } from './board.svelte';
  import Editor from './Editor.svelte';

  let opening = $state.raw(Board.open());

  // Edits replace the address unseen by the router, which may then take a new one for the old.
  function reopen() {
    if (location.hash.startsWith('#/board')) opening = Board.open();
  }
</script>

<svelte:window onhashchange={reopen} />

<Page title={t('board.title')}>
  {#await opening}
    <Loading />
  {:then board}
    {#key board}<Editor {board} />{/key}
  {:catch failure}
    <Loading {failure} />
  {/await}
</Page>
