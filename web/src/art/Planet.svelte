<!-- @component The planet or station of a base. -->
<script lang="ts">
  import { planetImage } from './planets';

  let { id }: { id: string } = $props();
</script>

<img src={planetImage(id)} alt="" draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
