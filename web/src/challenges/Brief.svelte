<!-- @component What a challenge says of itself before and during a try. -->
<script lang="ts">
  import type { Challenge } from '../api/types';
  import { t } from '../app/strings.svelte';

  type Told = Pick<Challenge, 'story' | 'goal' | 'lesson'> & { terms?: string };
  let { challenge }: { challenge: Told } = $props();
</script>

<div class="brief">
  {#if challenge.story}<p class="story">{challenge.story}</p>{/if}
  <p>
    <span class="caption">{t('challenge.goal')}</span> <b>{challenge.goal}</b>
    {challenge.terms}
  </p>
  {#if challenge.lesson}
    <p><span class="caption">{t('challenge.lesson')}</span> {challenge.lesson}</p>
  {/if}
</div>

<style>
  .brief {
    display: grid;
    gap: 0.7rem;
    overflow-wrap: anywhere;
  }
  .story {
    padding-left: 0.7rem;
    border-left: 0.2rem solid var(--gold);
    color: #ffe9a3;
  }
  .caption {
    display: block;
  }
</style>
