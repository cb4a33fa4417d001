<!-- @component The picture of a unit or a ship, as large as fits its box. -->
<script lang="ts">
  import type { Card } from '../api/types';
  import { pictureImage, pictureOf } from './pictures';

  let { card }: { card: Card } = $props();

  const picture = $derived(pictureOf(card));
</script>

<img
  class={{ standing: picture.pose === 'bust' }}
  src={pictureImage(picture)}
  alt=""
  draggable="false"
/>

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .standing {
    object-position: bottom;
  }
</style>
