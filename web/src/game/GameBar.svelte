<!-- @component Names the rules and the turn, says whether the opponent is there, and opens the menu. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { carrier } from '../api/carrier';
  import { downloadRecord } from '../api/record';
  import { attempt } from '../app/notice.svelte';
  import { display, settingsDialog } from '../app/settings.svelte';
  import { other } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import Brief from '../challenges/Brief.svelte';
  import RulesText from '../screens/RulesText.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import BarTitle from './BarTitle.svelte';
  import type { Game } from './game.svelte';
  import Invitation from './Invitation.svelte';
  import ShareLink from './ShareLink.svelte';

  let { game, children }: { game: Game; children?: Snippet } = $props();

  type Panel =
    'menu' | 'challenge' | 'rules' | 'keys' | 'settings' | 'invite' | 'watch' | 'move' | 'resign';
  const keys = [
    'arrows',
    'enter',
    'digits',
    '0',
    'i',
    'p',
    'a',
    'c',
    'escape',
    'u',
    'e',
    's',
    'h',
    'm',
  ];

  const table = $derived(game.table);
  const friend = $derived(
    table.mode === 'human' && table.seat ? table.players[other(table.seat)] : undefined,
  );
  const mayInvite = $derived(Boolean(friend && table.open_seat));
  const inviting = $derived(mayInvite && !friend?.joined);
  const entries: [Panel, boolean][] = $derived([
    ['invite', mayInvite],
    ['challenge', table.challenge !== undefined],
    ['rules', true],
    ['settings', true],
    ['keys', true],
    ['watch', carrier.networked],
    ['move', carrier.networked && game.ticket !== undefined],
    ['resign', table.seat !== null && !table.winner],
  ]);

  // The invitation opens by itself, and closes when the friend arrives.
  let open = $derived<Exclude<Panel, 'settings'> | undefined>(inviting ? 'invite' : undefined);
  const close = () => (open = undefined);
  const links = $derived({
    watch: `game/${table.id}`,
    move: `seat/${table.id}/${game.ticket?.token}`,
  });

  function choose(panel: Panel) {
    settingsDialog.open = panel === 'settings';
    open = panel === 'settings' ? undefined : panel;
  }
</script>

<BarTitle
  title={table.challenge?.title ?? table.rules_name}
  countdown={display.compact && !display.sideways ? game.countdown : undefined}
>
  {#if table.challenge?.countdown}<strong>{table.challenge.countdown}</strong> ·{/if}
  {t('table.turn', { number: game.shown.view.turn_number })}
  {#if friend}
    {const presence = $derived(!friend.joined ? 'invited' : friend.connected ? 'online' : 'away')}
    · <span data-presence={presence}>{t(`presence.${presence}`)}</span>
  {:else if !game.ticket}
    · {t('presence.watching')}
  {:else if carrier.isUnsaved(table.id)}
    · <strong data-unsaved>{t('site.not_saved')}</strong>
  {/if}
</BarTitle>
{@render children?.()}
<button
  class="button quiet"
  data-button="menu"
  aria-label={t('menu.title')}
  aria-keyshortcuts="M"
  onclick={() => (open = 'menu')}
>
  <Icon name="menu" />
</button>

{#if open === 'menu'}
  <Dialog name="menu" title={t('menu.title')} width={display.sideways ? 32 : 20} onclose={close}>
    <div class="menu">
      {#each entries.filter(([, shown]) => shown) as [panel] (panel)}
        <button
          class={['button', { danger: panel === 'resign' }]}
          data-button={panel}
          onclick={() => choose(panel)}
        >
          {t(`menu.${panel}`)}
        </button>
      {/each}
      {#if !carrier.networked && game.ticket}
        <button
          class="button"
          data-button="download"
          onclick={() => attempt(() => downloadRecord(table.id))}
        >
          {t('site.download')}
        </button>
      {/if}
    </div>
  </Dialog>
{:else if open === 'rules'}
  <Dialog name="rules" title={table.rules_name} width={46} onclose={close}>
    <RulesText rules={table.view.rules} game={table.id} />
  </Dialog>
{:else if open === 'challenge'}
  {#if table.challenge}
    <Dialog name="challenge" title={table.challenge.title} width={32} onclose={close}>
      <Brief challenge={table.challenge} />
    </Dialog>
  {/if}
{:else if open === 'keys'}
  <Dialog name="keys" title={t('menu.keys')} onclose={close}>
    <p>{t('keys.pointer')}</p>
    <dl>
      {#each keys as key (key)}
        <dt><kbd>{key.length > 1 ? t(`keys.name.${key}`) : key.toUpperCase()}</kbd></dt>
        <dd>{t(`keys.does.${key}`)}</dd>
      {/each}
    </dl>
  </Dialog>
{:else if open === 'resign'}
  <Confirm
    title={t('menu.resign')}
    text={t('menu.resign_help')}
    action={t('menu.resign')}
    onconfirm={() => game.send({ kind: 'resign' })}
    onclose={close}
  />
{:else if open === 'invite'}
  {#if mayInvite}
    <Dialog name="invite" title={t('menu.invite')} onclose={close}><Invitation {game} /></Dialog>
  {/if}
{:else if open}
  <Dialog name={open} title={t(`menu.${open}`)} onclose={close}>
    <p>{t(`share.help.${open}`)}</p>
    <ShareLink path={links[open]} />
  </Dialog>
{/if}

<style>
  [data-presence]::before {
    content: '○ ';
  }
  [data-presence='online'] {
    color: var(--go);
  }
  [data-presence='online']::before {
    content: '● ';
  }
  strong {
    color: var(--gold);
  }
  .menu {
    display: grid;
    gap: 0.45rem;
    grid-auto-rows: minmax(2.7rem, auto);
  }
  :global(.sideways) .menu {
    grid-template-columns: 1fr 1fr;
  }
  dl {
    display: grid;
    gap: 0.35rem 0.8rem;
    grid-template-columns: auto 1fr;
  }
  dt {
    text-align: right;
  }
  kbd {
    padding: 0.05rem 0.45rem;
    border: 1px solid var(--muted);
    border-radius: 0.3rem;
    font: inherit;
    white-space: nowrap;
  }
</style>
