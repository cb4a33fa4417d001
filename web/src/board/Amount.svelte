<!-- @component A small number, from the device's own list. -->
<script lang="ts">
  interface Props {
    name: string;
    label: string;
    value: number;
    most: number;
    onchange: (value: number) => void;
  }
  let { name, label, value, most, onchange }: Props = $props();

  const choices = $derived([...new Set([...Array(most + 1).keys(), value])]);
</script>

<label>
  <span class="muted">{label}</span>
  <select {name} bind:value={() => value, onchange}>
    {#each choices as choice (choice)}<option value={choice}>{choice}</option>{/each}
  </select>
</label>

<style>
  label {
    display: flex;
    flex: none;
    gap: 0.4rem;
    align-items: center;
  }
</style>
