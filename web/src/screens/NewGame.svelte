<!-- @component Starts a game with the choices last made, or from a record. -->
<script lang="ts">
  import { carrier } from '../api/carrier';
  import { api } from '../api/client';
  import type { NewGame, OpenRecord, Setup, Ticket } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { keptForVisit } from '../app/place';
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import { sitDown } from '../app/tickets';
  import Icon from '../art/Icon.svelte';
  import ClockPicker from '../clock/ClockPicker.svelte';
  import { controlOf } from '../clock/time';
  import Choice from '../ui/Choice.svelte';
  import Chosen from './Chosen.svelte';
  import MatchupPicker from './MatchupPicker.svelte';
  import { draw } from './matchups';
  import NameField from './NameField.svelte';
  import RulesPicker from './RulesPicker.svelte';

  /** With `cards`, the text of a card file, the game is played with those. */
  let { setup, cards }: { setup: Setup; cards?: string } = $props();

  const modes = { bot: 'bot', human: 'globe', hotseat: 'people' } as const;
  type Mode = keyof typeof modes;

  const mode: Mode = $derived(
    settings.opponent === 'human' || settings.opponent === 'hotseat' ? settings.opponent : 'bot',
  );
  const level = $derived((mode === 'bot' && settings.opponent) || settings.level);
  const bot = $derived(setup.bots.find(({ id }) => id === level)?.id ?? setup.default_bot);
  const opponent = $derived(mode === 'bot' ? bot : mode);
  const needsServer = $derived(mode === 'human' && !carrier.networked);
  // svelte-ignore state_referenced_locally (they start open to say why the button is off)
  const unfolded = $state({ open: needsServer });
  const choices = keptForVisit('choices', unfolded);
  let starting = $state(false);
  let picker = $state<HTMLInputElement>();

  function chooseMode(chosen: Mode) {
    settings.level = level;
    settings.opponent = chosen === 'bot' ? '' : chosen;
  }

  async function start(route: string, body: NewGame | OpenRecord) {
    starting = true;
    await attempt(async () => sitDown(await api<Ticket>(route, { body })));
    starting = false;
  }

  const ownName = () => (mode === 'hotseat' ? '' : settings.name.trim());

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void start(cards ? 'workshop/games' : 'games', {
      ...draw(setup, settings),
      opponent,
      rules: settings.rules,
      clock: controlOf(settings.clock, mode),
      name: ownName(),
      cards,
    });
  }

  async function openRecord() {
    if (!picker) return;
    const record = await picker.files?.[0]?.text();
    picker.value = '';
    if (record === undefined) return;
    const { seat } = draw(setup, settings);
    await start('records', { seat, opponent, record, name: ownName(), keep_side: true });
  }
</script>

<form class="panel" aria-label={t('home.new_game')} onsubmit={submit}>
  <button class="button primary start" data-button="start" disabled={starting || needsServer}>
    <Icon name="play" />{t(mode === 'human' ? 'home.invite' : 'home.play')}
  </button>
  <details data-more="game" bind:open={choices.open}>
    <summary>
      <Chosen {setup} {opponent} clock={controlOf(settings.clock, mode)} /><b>
        {t(choices.open ? 'home.fold' : 'home.change')}
      </b>
    </summary>
    <div class="choices">
      <Choice
        legend={t('home.opponent')}
        options={(Object.keys(modes) as Mode[]).map((value) => ({
          value,
          name: t(`mode.${value}`),
          help: value === 'bot' ? undefined : t(needsServer ? 'site.online' : `mode.help.${value}`),
        }))}
        value={mode}
        onchange={chooseMode}
      >
        {#snippet picture(value)}<Icon name={modes[value]} />{/snippet}
      </Choice>
      {#if mode === 'bot'}
        <Choice
          legend={t('home.level')}
          options={setup.bots.map(({ id, name, help }) => ({ value: id, name, help }))}
          value={bot}
          onchange={(id) => (settings.opponent = id)}
        />
      {:else if mode === 'human' && !needsServer}
        <NameField />
      {/if}
      <MatchupPicker {setup} shared={mode === 'hotseat'} />
      <ClockPicker {mode} />
      <RulesPicker {setup} bind:rules={settings.rules} />
      {#if !cards}
        <button
          type="button"
          class="button quiet record"
          title={t('home.open_record_help')}
          onclick={() => picker?.click()}
        >
          <Icon name="upload" />{t('home.open_record')}
        </button>
        <input bind:this={picker} type="file" accept=".json" hidden onchange={openRecord} />
      {/if}
    </div>
  </details>
</form>

<style>
  form,
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  form {
    gap: 0.3rem;
    padding: clamp(0.6rem, 2vw, 1.1rem);
    padding-bottom: 0.3rem;
  }
  .choices {
    gap: 0.9rem;
    padding-block: 0.4rem;
  }
  summary {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.4rem;
    cursor: pointer;
    font-size: 0.92rem;
    line-height: 1.15;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary b {
    flex: none;
    color: var(--force);
  }
  .start {
    min-height: 3.6rem;
    font: 700 1.4rem var(--display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .record {
    color: var(--muted);
  }
</style>
