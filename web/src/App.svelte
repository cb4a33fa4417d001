<script lang="ts">
  import type { Component } from 'svelte';
  import { keepSoundAwake } from './app/alerts';
  import { dropRepeats } from './app/clicks';
  import { attempt } from './app/notice.svelte';
  import { keepScroll } from './app/place';
  import { route } from './app/router.svelte';
  import { display, settings, settingsDialog } from './app/settings.svelte';
  import { remember } from './app/storage';
  import { loadStrings, spoken } from './app/strings.svelte';
  import { dressFactions } from './art/factions';
  import Starfield from './art/Starfield.svelte';
  import { hasRecoveryLink } from './backup/reminder';
  import CardDialog from './cards/CardDialog.svelte';
  import { inspector } from './cards/inspector.svelte';
  import BoardScreen from './screens/BoardScreen.svelte';
  import ChallengesScreen from './screens/ChallengesScreen.svelte';
  import BackupScreen from './screens/BackupScreen.svelte';
  import Gallery from './screens/Gallery.svelte';
  import GameScreen from './screens/GameScreen.svelte';
  import Home from './screens/Home.svelte';
  import Join from './screens/Join.svelte';
  import MineScreen from './screens/MineScreen.svelte';
  import RulesScreen from './screens/RulesScreen.svelte';
  import SettingsDialog from './screens/SettingsDialog.svelte';
  import TakeSeat from './screens/TakeSeat.svelte';
  import WorkshopScreen from './screens/WorkshopScreen.svelte';
  import ReplayScreen from './study/ReplayScreen.svelte';
  import TutorialScreen from './study/TutorialScreen.svelte';
  import Notice from './ui/Notice.svelte';

  /** The screen for each address `#/NAME/…`. Any other address is the home screen. */
  const screens = new Map<string, Component>([
    ['game', GameScreen],
    ['join', Join],
    ['seat', TakeSeat],
    ['mine', MineScreen],
    ['daily', ChallengesScreen],
    ['campaign', ChallengesScreen],
    ['puzzles', ChallengesScreen],
    ['challenge', ChallengesScreen],
    ['backup', BackupScreen],
    ['cards', Gallery],
    ['board', BoardScreen],
    ['rules', RulesScreen],
    ['workshop', WorkshopScreen],
    ['tutorial', TutorialScreen],
    ['replay', ReplayScreen],
  ]);

  const Screen = $derived(screens.get(route().screen) ?? Home);
  // All text comes from the server, so a screen starts afresh in a new language.
  const shown = $derived(`${spoken()} ${JSON.stringify(route())}`);

  dressFactions();
  if (hasRecoveryLink())
    import('./backup/recovery').then((links) => links.keepLinksUpToDate(), console.warn);
  $effect(() => void remember('settings', settings));
  $effect(() => void attempt(loadStrings));
  $effect(dropRepeats);
  $effect(keepSoundAwake);
  $effect(() => {
    void shown;
    return keepScroll();
  });
  $effect(() => {
    const page = document.documentElement;
    page.lang = settings.language;
    page.classList.toggle('compact', display.compact);
    page.classList.toggle('sideways', display.sideways);
    page.classList.toggle('still', !display.motion);
  });
</script>

<svelte:window
  onhashchange={() => {
    inspector.opened = undefined;
    settingsDialog.open = false;
  }}
/>

<Starfield />
{#key shown}
  {#if spoken()}<Screen />{/if}
{/key}
{#if inspector.opened}<CardDialog subject={inspector.opened} />{/if}
{#if settingsDialog.open}<SettingsDialog onclose={() => (settingsDialog.open = false)} />{/if}
<Notice />
