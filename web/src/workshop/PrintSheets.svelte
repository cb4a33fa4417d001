<!-- @component The set's cards on sheets of nine, at their true size and with cut marks. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import Choice from '../ui/Choice.svelte';
  import type { Bench } from './bench.svelte';
  import { own } from './values';

  let { bench }: { bench: Bench } = $props();

  // In millimetres.
  const card = { width: 63, height: 88 };
  const papers = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };
  const mark = { gap: 0.8, length: 4 };
  const pixelsInMillimetre = 96 / 25.4;
  const across = 3;

  const all = $derived(bench.verdict?.catalogue.cards ?? []);
  const changed = $derived(
    all.filter(({ id }) => bench.draft.extends && own(bench.draft.cards, id)),
  );
  const wish = $state({ all: false, copies: true, paper: 'a4' as keyof typeof papers });
  const paper = $derived(papers[wish.paper]);
  const faces = $derived(
    (wish.all || !changed.length ? all : changed).flatMap(({ id, copies }) =>
      Array<string>(wish.copies ? copies : 1).fill(id),
    ),
  );
  const sheets = $derived(
    Array.from({ length: Math.ceil(faces.length / across ** 2) }, (_, index) =>
      faces.slice(index * across ** 2, (index + 1) * across ** 2),
    ),
  );
  let room = $state(0);

  const left = $derived((paper.width - across * card.width) / 2);
  const top = $derived((paper.height - across * card.height) / 2);

  /** A mark at each end of each cut, outside the cards. */
  const marks = $derived(
    Array.from({ length: across + 1 }, (_, cut) => {
      const x = left + cut * card.width;
      const y = top + cut * card.height;
      const { gap, length } = mark;
      return `M${x} ${top - gap}v${-length}M${x} ${paper.height - top + gap}v${length}M${left - gap} ${y}h${-length}M${paper.width - left + gap} ${y}h${length}`;
    }).join(''),
  );

  /** On paper there is no close-up, so a long text is set smaller until all of it shows. */
  function fit(slot: HTMLElement) {
    void document.fonts.ready.then(() => {
      const face = slot.querySelector<HTMLElement>('.card');
      const body = slot.querySelector('.card-body');
      if (!face || !body) return;
      let size = parseFloat(getComputedStyle(face).fontSize);
      while (body.scrollHeight > body.clientHeight + 1 && size > 4) {
        face.style.fontSize = `${(size *= 0.95)}px`;
      }
    });
  }
</script>

<svelte:head><title>{bench.draft.name}</title></svelte:head>

<main>
  <div class="panel choices">
    <h1>{t('workshop.print')}</h1>
    {#if changed.length}
      <Choice
        legend={t('workshop.sheets.which')}
        options={[
          { value: false, name: t('workshop.yours') },
          { value: true, name: t('workshop.all_cards') },
        ]}
        value={wish.all}
        onchange={(value) => (wish.all = value)}
      />
    {/if}
    <Choice
      legend={t('workshop.sheets.copies')}
      options={[
        { value: true, name: t('workshop.sheets.every_copy') },
        { value: false, name: t('workshop.sheets.one_each') },
      ]}
      value={wish.copies}
      onchange={(value) => (wish.copies = value)}
    />
    <Choice
      legend={t('workshop.sheets.paper')}
      options={[
        { value: 'a4' as const, name: t('workshop.sheets.a4') },
        { value: 'letter' as const, name: t('workshop.sheets.letter') },
      ]}
      value={wish.paper}
      onchange={(value) => (wish.paper = value)}
    />
    <p class="muted">{t('workshop.sheets.advice')}</p>
    <div class="buttons">
      <a class="button" href="#/workshop">{t('workshop.sheets.back')}</a>
      <button class="button primary" data-button="print" onclick={() => print()}>
        {t('workshop.print')} · {t('workshop.sheets.count', { count: sheets.length })}
      </button>
    </div>
  </div>
  <div
    class="sheets {wish.paper}"
    bind:clientWidth={room}
    style:--scale={room / paper.width / pixelsInMillimetre}
    style:--width={paper.width}
    style:--height={paper.height}
  >
    {#each sheets as ids (ids)}
      <div class="room">
        <div class="sheet" data-sheet>
          <svg viewBox="0 0 {paper.width} {paper.height}" aria-hidden="true">
            <path d={marks} />
          </svg>
          {#each ids as id, index (index)}
            <div
              class="slot"
              data-card={id}
              style:left="{left + (index % across) * card.width}mm"
              style:top="{top + Math.floor(index / across) * card.height}mm"
              style:width="{card.width}mm"
              style:height="{card.height}mm"
              {@attach fit}
            >
              <CardFace {id} />
            </div>
          {/each}
        </div>
      </div>
    {/each}
  </div>
</main>

<style>
  main,
  .choices,
  .sheets {
    display: grid;
    gap: 0.9rem;
    align-items: start;
    grid-template-columns: minmax(0, 1fr);
  }
  main {
    max-width: 68rem;
    margin-inline: auto;
    padding: 0.8rem;
    grid-template-columns: 22rem minmax(0, 1fr);
  }
  :global(.compact) main {
    grid-template-columns: minmax(0, 1fr);
  }
  .choices {
    padding: 0.8rem;
  }
  h1 {
    font-size: 1.3rem;
  }
  .room {
    overflow: hidden;
    aspect-ratio: var(--width) / var(--height);
    contain: size;
  }
  .sheet,
  svg {
    position: relative;
    width: calc(var(--width) * 1mm);
    height: calc(var(--height) * 1mm);
  }
  .sheet {
    background: #fff;
    scale: var(--scale);
    transform-origin: 0 0;
  }
  svg {
    display: block;
    stroke: #000;
    stroke-width: 0.15;
  }
  /* The border forgives a cut that strays. */
  .slot {
    position: absolute;
    padding: 2mm;
    background: #000;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  @page a4 {
    margin: 0;
    size: A4;
  }
  @page letter {
    margin: 0;
    size: letter;
  }
  @media print {
    :global(:root:has([data-sheet])) {
      background: #fff;
      color-scheme: light;
      font-size: 16px;
    }
    :global(body:has([data-sheet]) > :not(main)),
    .choices {
      display: none;
    }
    main,
    .sheets {
      display: block;
      max-width: none;
      margin: 0;
      padding: 0;
    }
    .a4 {
      page: a4;
    }
    .letter {
      page: letter;
    }
    /* A hair short of the page, so that rounding cannot spill onto a blank one. */
    .room {
      width: calc(var(--width) * 1mm);
      height: calc((var(--height) - 1) * 1mm);
      aspect-ratio: auto;
      break-inside: avoid;
    }
    .room + .room {
      break-before: page;
    }
    .sheet {
      scale: none;
    }
  }
</style>
