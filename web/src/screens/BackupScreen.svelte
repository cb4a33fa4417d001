<script lang="ts">
  import Later from '../ui/Later.svelte';
</script>

<Later screen={import('../backup/Backup.svelte')} words="backup" />
