<!-- @component Asks before something that cannot be taken back. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    action: string;
    onconfirm: () => void;
    onclose: () => void;
  }
  let { title, text, action, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog name="confirm" {title} width={24} {onclose}>
  <p>{text}</p>
  <div class="buttons">
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button danger" onclick={confirm}>{action}</button>
  </div>
</Dialog>
