<!-- @component Shows a text, and copies it. -->
<script lang="ts">
  import { copyField } from '../app/clipboard';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';

  let { text, label, rows }: { text: string; label: string; rows: number } = $props();

  let field = $state<HTMLTextAreaElement>();
  let copied = $state<string>();

  async function copy() {
    if (field) await copyField(field);
    copied = text;
  }
</script>

<div>
  <textarea bind:this={field} readonly wrap="off" {rows} value={text} aria-label={label}></textarea>
  <button class="button" data-button="copy" onclick={copy}>
    <Icon name={copied === text ? 'check' : 'copy'} />
    {t(copied === text ? 'share.copied' : 'share.copy')}
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
  textarea {
    overflow: hidden;
    flex: 1;
    min-width: 0;
    padding: 0.4rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: #0a1122;
    color: inherit;
    font: inherit;
    font-size: 0.8rem;
    line-height: 1.25;
    resize: none;
  }
</style>
