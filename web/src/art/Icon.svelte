<script lang="ts" module>
  /** The game's symbols: a coloured body, and dark lines over it. */
  const symbols = {
    attack: {
      colour: 'var(--attack)',
      body: 'M12 .8l2.7 5.5 5.6-2.2-2.1 5.5 5 2.4-5 2.6 2.1 5.5-5.6-2.2L12 23.2l-2.7-5.3-5.6 2.2 2.1-5.5-5-2.6 5-2.4-2.1-5.5 5.6 2.2z',
      lines: 'M12 9.5a2.5 2.5 0 1 0 .01 0',
    },
    resources: {
      colour: 'var(--gold)',
      body: 'M12 1.5l9.5 5v11l-9.5 5-9.5-5v-11z',
      lines: 'M2.5 6.5l9.5 5 9.5-5M12 11.5v11',
    },
    force: {
      colour: 'var(--force)',
      body: 'M12 .5Q15 9 23.5 12 15 15 12 23.5 9 15 .5 12 9 9 12 .5z',
      lines: '',
    },
    damage: {
      colour: '#b678ff',
      body: 'M12 1.5l9.5 3.5v7c0 5-4 8.5-9.5 10.5C6.5 20.5 2.5 17 2.5 12V5z',
      lines: 'M13.5 5l-4 7h5l-4 7',
    },
  };

  /** The interface's line icons. */
  const strokes = {
    back: 'M15 5l-7 7 7 7',
    bot: 'M5 9h14v10H5zM12 9V5M9 13v2M15 13v2M2 13v2M22 13v2',
    chart: 'M3 4v16h18M7 15l4-6 4 3 5-7',
    check: 'M4 12l5 6L20 6',
    close: 'M6 6l12 12M18 6L6 18',
    copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
    deck: 'M8 7h11v14H8zM5 17V3h11',
    dice: 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
    discard: 'M4 14v6h16v-6M12 3v11M8 10l4 4 4-4',
    exile: 'M12 3a9 9 0 1 0 .01 0M6 6l12 12',
    eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7zM12 9a3 3 0 1 0 .01 0',
    forward: 'M9 5l7 7-7 7',
    globe: 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
    hand: 'M10 4l10 2-3 15-10-2zM7 6L3 7l3 12',
    hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
    hourglass: 'M6 3h12M6 21h12M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18',
    learn: 'M2 9l10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5M22 9v6',
    link: 'M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2',
    log: 'M4 4h16v13H10l-4 4v-4H4zM8 8.5h8M8 12.5h5',
    menu: 'M4 6h16M4 12h16M4 18h16',
    people: 'M9 5a3 3 0 1 0 .01 0M3 20c0-8 12-8 12 0M16 5a3 3 0 0 1 0 6M18 14q3 1 3 6',
    play: 'M7 4l13 8-13 8z',
    restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
    rewind: 'M20 5l-8 7 8 7M11 5l-8 7 8 7',
    search: 'M10 3a7 7 0 1 0 .01 0M15 15l6 6',
    settings: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0',
    shield: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5',
    skip: 'M4 5l8 7-8 7M13 5l8 7-8 7',
    trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
    undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
    upload: 'M4 15v5h16v-5M12 15V4M8 8l4-4 4 4',
    use: 'M13 2L5 14h6l-1 8 9-12h-6z',
  };

  export type SymbolName = keyof typeof symbols;
  export type IconName = SymbolName | keyof typeof strokes;
  export const isSymbol = (name: string): name is SymbolName => name in symbols;
</script>

<script lang="ts">
  let { name, label }: { name: IconName; label?: string } = $props();
</script>

<svg viewBox="0 0 24 24" role={label && 'img'} aria-label={label} aria-hidden={!label}>
  {#if isSymbol(name)}
    <g stroke="#171321" stroke-width="1.5">
      <path d={symbols[name].body} fill={symbols[name].colour} />
      <path d={symbols[name].lines} />
    </g>
  {:else}
    <path d={strokes[name]} stroke="currentColor" stroke-width="2.2" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.22em;
  }
</style>
