<!-- @component The home screen's way to today's deal. It asks nothing of the service. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Tile from '../ui/Tile.svelte';
  import { dailyId, today } from './days';
  import { progress, streak } from './progress';
  import { scoreOf } from './words';

  const marks = progress();
  const mark = marks[dailyId(today())];
  const count = streak(marks);
  const help = [mark ? scoreOf(mark) : t('daily.offer'), count && t('daily.streak', { count })];
</script>

<Tile
  name="daily"
  icon={mark ? 'check' : 'dice'}
  title={t('daily.today')}
  help={help.filter(Boolean).join(' · ')}
  href="#/daily"
/>
