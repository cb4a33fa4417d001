import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backupText, readBackup, type Backup } from './file';

const backup: Backup = {
  server: null,
  games: [{ ticket: { id: '0123456789abcdef', token: 'owner' }, record: '{}', seat: null }],
  settings: { name: 'Lucía', language: 'es' },
  kept: { tutorial: { step: 4, finished: false } },
};
const text = backupText(backup);
const read = (content: BlobPart) => readBackup(new Blob([content]));

test('a backup reads the same after an editor has saved it again', async () => {
  const reordered = JSON.parse(text, (_, value: object) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  ) as object;
  const saved = `\ufeff${JSON.stringify(reordered, null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(await read(saved)).toEqual(backup);
});

test.each([
  ['cut short', text.slice(0, -9), 'damaged'],
  ['with one letter changed', text.replace('owner', 'owned'), 'damaged'],
  ['empty', '', 'damaged'],
  ['with a game that is none', backupText({ ...backup, games: [null as never] }), 'damaged'],
  ['newer', '{"format": "swdb-backup", "version": 2}', 'newer'],
  ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le'), 'encoding'],
  ['a record', '{"format": "swdb-record"}', 'record'],
  ['some other JSON', '[1]', 'foreign'],
  ['no JSON', 'name = "cards"', 'foreign'],
])('a file that is %s is refused', async (_, content, fault) => {
  await expect(read(content)).rejects.toMatchObject({ fault });
});

test('a file past the limit is refused unread', async () => {
  await expect(readBackup({ size: 251e6 } as Blob)).rejects.toMatchObject({ fault: 'large' });
});

test('the first version of the format opens', async () => {
  const { games, kept } = await read(readFileSync('../tests/released/v1-backup.json'));
  expect(games.map(({ record }) => typeof record)).toEqual(['string']);
  expect(Object.keys(kept.results ?? {})).toEqual([games[0]?.ticket.id]);
});
