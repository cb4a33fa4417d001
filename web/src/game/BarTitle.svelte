<!-- @component How a table's bar begins: the way home, and a title with a line under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import type { Countdown } from '../clock/countdown.svelte';
  import Dials from '../clock/Dials.svelte';

  /** The clocks, if given, take the title's room. */
  let { title, countdown, children }: { title: string; countdown?: Countdown; children: Snippet } =
    $props();
</script>

<a class="button quiet" href="#/" aria-label={t('nav.home')} title={t('nav.home')}>
  <Icon name="back" />
</a>
<div>
  <h1 class={{ unseen: countdown }}>{title}</h1>
  <Dials {countdown} />
  <p class="muted">{@render children()}</p>
</div>

<style>
  div {
    --dials: start;
    flex: 1;
    min-width: 0;
    font-size: 0.8rem;
    line-height: 1.15;
  }
  div > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1 {
    font-size: 0.85rem;
  }
  :global(.sideways) h1 {
    font-family: inherit;
  }
</style>
