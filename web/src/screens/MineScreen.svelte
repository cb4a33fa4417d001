<script lang="ts">
  import Later from '../ui/Later.svelte';
</script>

<Later screen={import('../mine/Mine.svelte')} words="mine" />
