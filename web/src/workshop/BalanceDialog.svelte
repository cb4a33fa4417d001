<!-- @component Runs a balance check for as long as it is open, and shows what came of it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../api/client';
  import { settings } from '../app/settings.svelte';
  import { explain, t } from '../app/strings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import BalanceReport from './BalanceReport.svelte';
  import type { Bench } from './bench.svelte';
  import type { BalanceCheck } from './types';

  let { bench, onclose }: { bench: Bench; onclose: () => void } = $props();

  const pollTime = 300;
  let check = $state.raw<BalanceCheck>();
  let problem = $state('');
  let wanted = true;

  async function run() {
    check = undefined;
    problem = '';
    await bench.check();
    const body = { cards: bench.verdict?.file, rules: settings.rules };
    const route = `workshop/balance/${(await api<{ id: string }>('workshop/balance', { body })).id}`;
    try {
      for (let done = false; wanted && !done; done = Boolean(check?.report)) {
        await new Promise((resolve) => setTimeout(resolve, pollTime));
        check = await api<BalanceCheck>(route);
      }
    } finally {
      await api(route, { method: 'DELETE' });
    }
  }

  const start = () => void run().catch((failure) => (problem = explain(failure)));

  onMount(() => {
    start();
    return () => (wanted = false);
  });
</script>

<Dialog name="balance" title={t('workshop.check.title')} width={38} {onclose}>
  {#if check?.report}
    <BalanceReport {bench} report={check.report} />
  {:else if problem}
    <p role="alert">{problem}</p>
  {:else}
    <p role="status">{t('workshop.check.running')}</p>
    <progress value={check?.progress ?? 0} aria-label={t('workshop.check.title')}></progress>
  {/if}
  <div class="buttons">
    {#if check?.report || problem}
      <button class="button" onclick={start}>{t('workshop.check.again')}</button>
    {/if}
    <button class="button" onclick={onclose}>{t('common.close')}</button>
  </div>
</Dialog>
