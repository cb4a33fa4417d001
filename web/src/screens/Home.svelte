<script lang="ts">
  import { api } from '../api/client';
  import type { Setup } from '../api/types';
  import { t } from '../app/strings.svelte';
  import Planet from '../art/Planet.svelte';
  import Reminder from '../backup/Reminder.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { loadCards } from '../cards/catalogue.svelte';
  import DailyOffer from '../challenges/DailyOffer.svelte';
  import TutorialOffer from '../study/TutorialOffer.svelte';
  import Loading from '../ui/Loading.svelte';
  import GameList from './GameList.svelte';
  import NewGame from './NewGame.svelte';
  import Page from './Page.svelte';
  import Places from './Places.svelte';

  const stars = ['star-destroyer', 'darth-vader', 'luke-skywalker', 'x-wing'];
  const loading = Promise.all([api<Setup>('setup'), loadCards()]);
</script>

<Page>
  {#await loading}
    <Loading />
  {:then [setup, cards]}
    {const fan = $derived(stars.filter((id) => cards.some((card) => card.id === id)))}
    <div class="home">
      <div class="hero">
        <h1><span>Star Wars</span> {t('home.subtitle')}</h1>
        <p class="muted">{t('home.tagline')}</p>
        <div class="fan" aria-hidden="true">
          <div class="world"><Planet id="tatooine" /></div>
          <div class="world far"><Planet id="death-star" /></div>
          {#each fan as id, index (id)}
            <div class="leaf" style:--turn={index - (fan.length - 1) / 2}><CardFace {id} /></div>
          {/each}
        </div>
      </div>
      <div class="continue"><GameList /></div>
      <div class="offers">
        <TutorialOffer />
        <NewGame {setup} />
        <DailyOffer />
        <Places />
        <Reminder />
      </div>
    </div>
  {:catch failure}
    <Loading {failure} />
  {/await}
</Page>

<style>
  .home {
    display: grid;
    gap: 1.2rem 3rem;
    align-items: start;
    margin-top: max(0rem, 50dvh - 22rem);
    grid-template: 'hero form' auto 'games form' 1fr / minmax(0, 1fr) 29rem;
  }
  .continue {
    z-index: 1;
    grid-area: games;
  }
  .offers {
    display: grid;
    gap: 0.7rem;
    padding-top: 2rem;
    grid-area: form;
    grid-template-columns: minmax(0, 1fr);
  }
  :global(.compact) .offers {
    gap: 0.5rem;
    padding-top: 0;
  }
  .hero {
    grid-area: hero;
    text-align: center;
  }
  h1 {
    margin-block: 0.8rem 0.4rem;
    font-size: 1.35rem;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  h1 span {
    display: block;
    color: var(--gold);
    font-size: 3em;
    letter-spacing: 0.1em;
    line-height: 1;
    text-shadow: 0 0 2rem #ffb30066;
  }
  .fan {
    position: relative;
    height: 20rem;
    margin-top: 2.4rem;
  }
  /* With games to go on with, they come before decoration. */
  .home:has(:global([data-game])) .fan {
    height: 13.5rem;
    margin-top: 0.6rem;
    scale: 0.68;
    transform-origin: top;
  }
  .leaf {
    position: absolute;
    left: calc(50% - 5.6rem);
    width: 11.2rem;
    height: 16.3rem;
    filter: drop-shadow(0 0.4rem 0.8rem #000);
    rotate: calc(var(--turn) * 6.5deg);
    transform-origin: 50% 570%;
  }
  .world {
    position: absolute;
    top: 5rem;
    right: -2.5rem;
    width: 16rem;
  }
  .world.far {
    top: -0.5rem;
    right: auto;
    left: -3.5rem;
    width: 9.5rem;
  }
  :global(.compact) .home {
    max-width: 32rem;
    margin: 0 auto;
    grid-template: 'hero' 'games' 'form' / minmax(0, 1fr);
    row-gap: 0.4rem;
  }
  :global(.compact) h1 {
    margin-top: 0;
    font-size: 0.85rem;
    letter-spacing: 0.06em;
  }
  :global(.compact) .hero {
    overflow-x: clip;
  }
  :global(.compact) .hero p,
  :global(.compact) .world,
  :global(.compact) .home:has(:global([data-game])) .fan {
    display: none;
  }
  :global(.compact) .fan {
    height: 8rem;
    margin-top: 0.6rem;
    scale: 0.43;
    transform-origin: top;
  }
  :global(.compact.sideways) .home {
    max-width: 56rem;
    column-gap: 1rem;
    grid-template: 'hero form' auto 'games form' 1fr / minmax(0, 1fr) minmax(0, 1fr);
  }
  :global(.sideways) h1 span {
    font-size: 2.5em;
  }
</style>
