<script lang="ts">
  // A fixed sequence, so that the sky is the same on every visit.
  let state = 1977;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const colours = ['#fff', '#bcd6ff', '#ffe6c2'];
  const stars = Array.from({ length: 420 }, (_, index) => ({
    cx: random() * 1600,
    cy: random() * 1000,
    r: 0.4 + random() ** 7 * 1.4,
    opacity: 0.25 + random() * 0.65,
    fill: colours[index % colours.length],
  }));
</script>

<svg viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  {#each stars as star (star)}<circle {...star} />{/each}
</svg>

<style>
  svg {
    position: fixed;
    z-index: -1;
    width: 100%;
    height: 100%;
    background:
      radial-gradient(60% 50% at 12% 0%, rgb(40 84 170 / 0.34), transparent),
      radial-gradient(55% 55% at 88% 100%, rgb(150 44 70 / 0.26), transparent),
      radial-gradient(45% 35% at 52% 52%, rgb(76 52 150 / 0.2), transparent);
    inset: 0;
    will-change: transform;
  }
</style>
