<!-- @component The home screen's way into the tutorial, until that is finished. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Tile from '../ui/Tile.svelte';
  import { progress } from './tutorial.svelte';

  const { step, finished } = progress();
</script>

{#if !finished}
  <Tile
    name="tutorial"
    href="#/tutorial"
    icon="learn"
    title={t(step ? 'tutorial.offer.resume' : 'tutorial.offer.start')}
    help={t('tutorial.offer_help')}
    lit
  />
{/if}
