<!-- @component A link to one of our pages for another device: as text to copy, and as a QR code. -->
<script lang="ts">
  import { carrier } from '../api/carrier';
  import { api } from '../api/client';
  import type { QrCode, Sharing } from '../api/types';
  import { copyField } from '../app/clipboard';
  import { explain, t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';

  let { path }: { path: string } = $props();

  const quietZone = 3;
  const longestScannable = 512;
  // Derived, so that a new table with the same link does not load it again.
  const address = $derived(path);
  let field = $state<HTMLInputElement>();
  let copied = $state(false);

  async function load(path: string) {
    if (!carrier.networked) return { text: new URL(`#/${path}`, location.href).href };
    const { origin, loopback } = await api<Sharing>('sharing');
    const text = `${origin}/#/${path}`;
    if (text.length > longestScannable) return { text, loopback };
    const { rows } = await api<QrCode>('qr', { body: { text } });
    const modules = rows.flatMap((row, y) =>
      [...row].map((dark, x) => (dark === '1' ? `M${x + quietZone} ${y + quietZone}h1v1h-1z` : '')),
    );
    return { text, loopback, size: rows.length + 2 * quietZone, outline: modules.join('') };
  }

  async function copy() {
    if (field) await copyField(field);
    copied = true;
  }
</script>

{#await load(address) then { text, loopback, size, outline }}
  {#if loopback}
    <div class="warning">
      <b>{t('share.loopback')}</b>
      <p>{t('share.network')} <code>make share</code></p>
      <p>{t('share.internet')} <code>swdb serve --public-url https://…</code></p>
    </div>
  {:else if outline}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={t('share.qr')}>
      <path d={outline} shape-rendering="crispEdges" />
    </svg>
  {/if}
  <div class="link">
    <input bind:this={field} readonly value={text} aria-label={t('share.link')} />
    <button class="button" onclick={copy}>
      <Icon name={copied ? 'check' : 'copy'} />{t(copied ? 'share.copied' : 'share.copy')}
    </button>
  </div>
{:catch failure}
  <p role="alert">{explain(failure)}</p>
{/await}

<style>
  svg {
    width: 13rem;
    margin-inline: auto;
    border-radius: 0.5rem;
    background: #fff;
  }
  .link {
    display: flex;
    gap: 0.4rem;
  }
  input {
    flex: 1;
  }
  .warning {
    display: grid;
    gap: 0.4rem;
    padding: 0.6rem 0.8rem;
    border-left: 0.2rem solid var(--gold);
    border-radius: 0.2rem;
    background: #0a1122;
    font-size: 0.92rem;
  }
  code {
    color: var(--gold);
    font-size: 0.85em;
    white-space: nowrap;
  }
</style>
