<!-- @component Where a private link leads: this browser takes the seat, if the token is good. -->
<script lang="ts">
  import { api } from '../api/client';
  import { redirect, route } from '../app/router.svelte';
  import { keepTicket, ticketFor } from '../app/tickets';
  import Loading from '../ui/Loading.svelte';

  const { id, secret } = route();

  async function take() {
    await api(`games/${id}`, { token: secret });
    keepTicket({ ...ticketFor(id), id, token: secret });
    redirect(`game/${id}`);
  }
</script>

{#await take()}<Loading />{:catch failure}<Loading {failure} />{/await}
