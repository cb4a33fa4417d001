<!-- @component The button that begins a challenge, or goes on with it. -->
<script lang="ts">
  import { attempt } from '../app/notice.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import { startChallenge, type Standing } from './start';

  let { id, file, standing }: { id: string; file?: string; standing: Standing } = $props();

  let busy = false;
  const offer = $derived(
    standing.underWay.has(id) ? 'resume' : standing.marks[id] ? 'again' : 'first',
  );

  async function begin() {
    if (busy) return;
    busy = true;
    await attempt(() => startChallenge(id, file));
    busy = false;
  }
</script>

<button class="button primary" data-button="begin" onclick={begin}>
  <Icon name="play" />{t(`challenges.begin.${offer}`)}
</button>
