import { download } from '../app/download';
import { explain, t } from '../app/strings.svelte';
import { today } from '../challenges/days';
import { backupText, BadBackup, maxMegabytes, readBackup } from './file';
import { gather, type Progress } from './gather';
import { remindLater } from './reminder';
import { restore, restoreSettings, type Report } from './restore';

export const explainBackup = (failure: unknown, name: string) =>
  failure instanceof BadBackup
    ? t(`backup.fault.${failure.fault}`, { name, limit: maxMegabytes })
    : explain(failure);

/** What the backup screen is doing, or has done. It outlasts a language that a backup brings. */
export class Work {
  busy = $state(false);
  share = $state(0);
  failure = $state('');
  saved = $state.raw<{ name: string; games: number; seats: number; damaged: number }>();
  report = $state.raw<Report>();

  readonly #tell: Progress = (done, total) => (this.share = done / (total || 1));

  /** `name` is that of what is being read. */
  async run(job: () => Promise<unknown>, name = ''): Promise<void> {
    if (this.busy) return;
    Object.assign(this, { busy: true, share: 0, failure: '', saved: undefined, report: undefined });
    await job().catch((failure) => (this.failure = explainBackup(failure, name)));
    this.busy = false;
  }

  save = () =>
    this.run(async () => {
      const { backup, damaged } = await gather(this.#tell);
      const file = new Blob([backupText(backup)], { type: 'application/json' });
      const name = `swdb-backup-${today()}.json`;
      if (file.size > maxMegabytes * 1e6) throw new BadBackup('large');
      download(name, file);
      remindLater();
      const games = backup.games.length - damaged;
      const seats = games - backup.games.filter(({ record }) => record).length;
      this.saved = { name, games, seats, damaged };
    }, t('backup.file'));

  open = (file: File) =>
    this.run(async () => {
      const backup = await readBackup(file);
      this.report = await restore(backup, this.#tell);
      restoreSettings(backup.settings);
    }, file.name);
}
