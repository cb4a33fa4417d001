<script lang="ts">
  import { t } from '../../app/strings.svelte';
  import Icon from '../../art/Icon.svelte';

  let { name, onclick }: { name: string; onclick: () => void } = $props();

  const label = $derived(t('workshop.remove', { name }));

  /** The button is about to go, and the keyboard must not lose its place with it. */
  function remove(button: HTMLElement) {
    button.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
    onclick();
  }
</script>

<button
  class="button quiet"
  aria-label={label}
  title={label}
  onclick={({ currentTarget }) => remove(currentTarget)}
>
  <Icon name="close" />
</button>
