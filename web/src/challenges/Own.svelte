<!-- @component A challenge of one's own: typed, opened from a file, or held by the address. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Challenge } from '../api/types';
  import { download } from '../app/download';
  import { keptForAddress } from '../app/place';
  import { longestCode, pack, unpack } from '../app/packing';
  import { route } from '../app/router.svelte';
  import { recall, remember } from '../app/storage';
  import { explain, t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import { addressOf } from './address';
  import Begin from './Begin.svelte';
  import Brief from './Brief.svelte';
  import Copyable from './Copyable.svelte';
  import { textOf } from './files';
  import type { Standing } from './start';

  let { standing }: { standing: Standing } = $props();

  const code = route().id;
  const pause = 400;
  /** What came in a link never replaces the player's own draft. */
  const fresh = $state({
    file: code ? undefined : (recall<{ file: string }>('challenge').file ?? t('challenges.sample')),
  });
  const draft = keptForAddress('challenge', fresh);
  let checked = $state.raw<{ file: string; challenge: Challenge; link?: string; local: boolean }>();
  let mistake = $state('');

  async function check(file: string) {
    try {
      const challenge = await api<Challenge>('challenge-files/check', { body: { file } });
      const packed = await pack(file);
      const { link, reachable } = await addressOf(`challenge/${packed}`);
      if (file !== draft.file) return;
      const fits = packed.length <= longestCode;
      checked = { file, challenge, link: fits ? link : undefined, local: !reachable };
      mistake = '';
    } catch (failure) {
      if (file === draft.file) refuse(explain(failure));
    }
  }

  function refuse(cause: string) {
    checked = undefined;
    mistake = cause;
  }

  function write(file: string) {
    draft.file = file;
    if (!code) remember('challenge', { file });
  }

  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    const text = await textOf(file);
    if (text === undefined) mistake = t('challenges.unreadable', { name: file.name });
    else write(text);
    input.value = '';
  }

  if (draft.file === undefined) unpack(code).then(write, () => refuse(t('challenges.bad_link')));

  let waits = false;
  $effect(() => {
    const { file } = draft;
    if (file === undefined) return;
    const timer = setTimeout(() => void check(file), waits ? pause : 0);
    waits = true;
    return () => clearTimeout(timer);
  });
</script>

<div class={['own', { linked: code }]}>
  <details class="panel" open={!code}>
    <summary>{t('challenges.file')}</summary>
    <p class="muted">{t('challenges.file_help')}</p>
    <textarea
      rows="13"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      aria-label={t('challenges.file')}
      bind:value={() => draft.file ?? '', write}></textarea>
    <div class="buttons">
      <label class="button">
        <Icon name="upload" />{t('challenges.open')}
        <input class="unseen" type="file" onchange={({ currentTarget }) => open(currentTarget)} />
      </label>
      <button
        class="button"
        data-button="save"
        onclick={() => download('challenge.toml', new Blob([draft.file ?? '']))}
      >
        <Icon name="discard" />{t('challenges.save')}
      </button>
    </div>
  </details>

  <section class="panel">
    <p role="status" class="mistake">{mistake}</p>
    {#if checked}
      {const { file, challenge, link, local } = $derived(checked)}
      <h1>{challenge.title}</h1>
      <Brief {challenge} />
      {#if standing.marks[challenge.id]?.won}
        <p><Icon name="check" /> {t('challenge.passed')}</p>
      {/if}
      <div class="buttons" inert={file !== draft.file}>
        <Begin id={challenge.id} {file} {standing} />
      </div>
      {#if link}<Copyable text={link} label={t('share.link')} rows={1} />{/if}
      <p class="muted">{t(`challenges.link.${!link ? 'too_long' : local ? 'local' : 'whole'}`)}</p>
    {/if}
  </section>
</div>

<style>
  .own {
    display: grid;
    gap: 0.9rem;
    align-items: start;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
  }
  .linked {
    grid-template-columns: minmax(0, 1fr);
  }
  .linked details {
    order: 1;
  }
  .panel {
    min-width: 0;
    padding: 0.4rem 0.8rem 0.7rem;
  }
  section {
    display: grid;
    gap: 0.6rem;
    grid-template-columns: minmax(0, 1fr);
  }
  h1 {
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }
  summary {
    align-content: center;
    font-weight: 700;
    cursor: pointer;
  }
  .muted {
    font-size: 0.9rem;
  }
  textarea {
    width: 100%;
    margin-block: 0.5rem;
    padding: 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: #0a1122;
    color: inherit;
    font: 0.85rem/1.35 monospace;
    resize: vertical;
  }
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 0.17rem solid #fff;
  }
  .mistake {
    color: #ffb4a9;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
