<script lang="ts">
  import type { Component } from 'svelte';
  import { attempt, notice } from './app/notice.svelte';
  import { route } from './app/router.svelte';
  import { display, settings } from './app/settings.svelte';
  import { remember } from './app/storage';
  import { loadStrings, spoken } from './app/strings.svelte';
  import Starfield from './art/Starfield.svelte';
  import CardDialog from './cards/CardDialog.svelte';
  import { inspector } from './cards/inspector.svelte';
  import Gallery from './screens/Gallery.svelte';
  import GameScreen from './screens/GameScreen.svelte';
  import Home from './screens/Home.svelte';
  import Join from './screens/Join.svelte';
  import RulesScreen from './screens/RulesScreen.svelte';
  import TakeSeat from './screens/TakeSeat.svelte';
  import ReplayScreen from './study/ReplayScreen.svelte';
  import TutorialScreen from './study/TutorialScreen.svelte';

  /** The screen for each address `#/NAME/…`. Any other address is the home screen. */
  const screens = new Map<string, Component>([
    ['game', GameScreen],
    ['join', Join],
    ['seat', TakeSeat],
    ['cards', Gallery],
    ['rules', RulesScreen],
    ['tutorial', TutorialScreen],
    ['replay', ReplayScreen],
  ]);

  const Screen = $derived(screens.get(route().screen) ?? Home);

  $effect(() => remember('settings', settings));
  $effect(() => void attempt(loadStrings));
  $effect(() => {
    const page = document.documentElement;
    page.lang = settings.language;
    page.classList.toggle('compact', display.compact);
    page.classList.toggle('still', !display.motion);
  });
</script>

<svelte:window
  onhashchange={() => {
    inspector.opened = undefined;
    window.scrollTo(0, 0);
  }}
/>

<Starfield />
<!-- All text comes from the server, so a screen starts afresh in a new language. -->
{#key `${spoken()} ${JSON.stringify(route())}`}
  {#if spoken()}<Screen />{/if}
{/key}
{#if inspector.opened}<CardDialog subject={inspector.opened} />{/if}
{#key notice.text}
  {#if notice.text}
    <!-- A popover, so that it also shows above a dialog. -->
    <p class="notice" role="alert" popover="manual" {@attach (node) => node.showPopover?.()}>
      {notice.text}
    </p>
  {/if}
{/key}

<style>
  .notice {
    max-width: min(36rem, 94vw);
    margin: 0.8rem auto auto;
    padding: 0.6rem 1rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel-solid);
    box-shadow: 0 0.5rem 2rem #000;
    color: inherit;
    pointer-events: none;
  }
</style>
