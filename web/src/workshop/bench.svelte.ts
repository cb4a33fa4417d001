import { api } from '../api/client';
import type { CardId, Matchup } from '../api/types';
import { complain } from '../app/notice.svelte';
import { settings } from '../app/settings.svelte';
import { recall, remember } from '../app/storage';
import { t } from '../app/strings.svelte';
import { showCatalogue } from '../cards/catalogue.svelte';
import { newKey, shelve, shelvedSets, type Shelved } from './shelf';
import type { Draft, Field, Opened, Option, Path, Table, Verdict, Vocabulary } from './types';
import { own, startsWith, unusedId, withKey } from './values';

/** Changes closer together than this, as in typing, are undone as one. */
const pause = 700;

const ask = (body: object) => api<Opened>('workshop/open', { body });

const reopen = async (draft: Draft): Promise<Opened> => ({
  draft,
  originals: draft.extends ? (await ask({ matchup: draft.extends })).originals : {},
});

/** The set being edited, and what the service says of it. Every change is stored at once. */
export class Bench {
  vocabulary: Vocabulary;
  #language = settings.language;
  key = $state('');
  draft: Draft;
  originals: Opened['originals'];
  /** Of the draft, or of one a moment older. */
  verdict = $state.raw<Verdict>();
  kept = $state(true);
  history = $state.raw<Draft[]>([]);

  #changed = 0;
  #checked: Draft | undefined;
  #checking: Promise<void> | undefined;

  private constructor(vocabulary: Vocabulary, key: string, { draft, originals }: Opened) {
    this.vocabulary = vocabulary;
    this.key = key;
    this.draft = $state.raw(draft);
    this.originals = $state.raw(originals);
    window.addEventListener('storage', () => this.#follow());
  }

  /** With the set that was open last, or else with the core game. */
  static async start(): Promise<Bench> {
    const sets = shelvedSets();
    const { key } = recall<{ key: string }>('bench');
    const last = sets.find((set) => set.key === key) ?? sets[0];
    const [vocabulary, opened] = await Promise.all([
      api<Vocabulary>('workshop/vocabulary'),
      last ? reopen(last.draft) : ask({ matchup: {} }),
    ]);
    if (!last) opened.draft.name = t('workshop.default_name');
    return new Bench(vocabulary, last?.key ?? newKey(), opened);
  }

  async resume({ key, draft }: Shelved): Promise<void> {
    await this.#take(key, await reopen(draft));
  }

  async begin(matchup: Partial<Matchup>): Promise<void> {
    await this.#begin(await ask({ matchup }));
  }

  async openFile(file: File): Promise<void> {
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) =>
      String.fromCharCode(byte),
    );
    const opened = await ask({ file_name: file.name, bytes: bytes.join('') });
    await this.#take(newKey(), opened);
  }

  /** Turns to a set that has this built-in card: the open one, one on the shelf or a new one. */
  async reach(card: CardId): Promise<void> {
    const untouched = !shelvedSets().some(({ key }) => key === this.key);
    if (!untouched && this.draft.extends && this.entry(card)) return;
    const opened = await ask({ card });
    const same = shelvedSets().find(
      ({ draft }) =>
        JSON.stringify(draft.extends) === JSON.stringify(opened.draft.extends) &&
        !draft.remove.includes(card),
    );
    await (same ? this.resume(same) : this.#begin(opened));
  }

  change(changes: Partial<Draft>): void {
    if (Date.now() - this.#changed > pause) this.history = [...this.history.slice(-99), this.draft];
    this.#changed = Date.now();
    this.#keep({ ...this.draft, ...changes });
  }

  undo(): void {
    const before = this.history.at(-1);
    this.history = this.history.slice(0, -1);
    this.#changed = 0;
    if (before) this.#keep(before);
  }

  entry(id: CardId): Table | undefined {
    if (this.draft.remove.includes(id)) return undefined;
    return own(this.draft.cards, id) ?? own(this.originals, id);
  }

  /** Without an entry, a built-in card is as it was, and one's own is gone. */
  setCard(id: CardId, entry?: Table): void {
    const usual = JSON.stringify(entry) === JSON.stringify(own(this.originals, id));
    this.change({ cards: withKey(this.draft.cards, id, usual ? undefined : entry) });
  }

  addCard(entry: Table): CardId {
    const id = unusedId('card', Object.keys(this.draft.cards));
    this.#changed = 0;
    this.setCard(id, entry);
    this.#changed = 0;
    return id;
  }

  removeCard(id: CardId): void {
    this.#changed = 0;
    this.change({
      cards: withKey(this.draft.cards, id),
      remove: [...this.draft.remove, ...(own(this.originals, id) ? [id] : [])],
    });
  }

  face = (id: CardId) => this.verdict?.catalogue.cards.find((card) => card.id === id);

  optionsOf = (field: Field): Option[] => [
    ...(field.options ?? []),
    ...((field.list && this.verdict?.lists[field.list]) ?? []),
  ];

  /** Those about the value at `path` and, if `within`, about its parts. */
  mistakesAt = (path: Path, within = false) =>
    this.verdict?.mistakes.filter(
      (mistake) =>
        startsWith(mistake.path, path) && (within || mistake.path.length === path.length),
    ) ?? [];

  /** Resolves once the verdict is of the draft as it stands. One request is under way at a time. */
  check(): Promise<void> {
    return (this.#checking ??= this.#catchUp().finally(() => (this.#checking = undefined)));
  }

  /** Checks again, as other screens may have shown other cards, or the language changed. */
  async refresh(): Promise<void> {
    const { language } = settings;
    if (language !== this.#language) this.vocabulary = await api<Vocabulary>('workshop/vocabulary');
    this.#language = language;
    this.#checked = undefined;
    await this.check();
  }

  async #catchUp(): Promise<void> {
    while (this.#checked !== this.draft) {
      const { draft, key } = this;
      const verdict = await api<Verdict>('workshop/check', { body: { draft } });
      if (key !== this.key) continue;
      showCatalogue(verdict.catalogue);
      this.verdict = verdict;
      this.#checked = draft;
    }
  }

  #keep(draft: Draft): void {
    this.draft = draft;
    this.kept = shelve(this.key, draft);
    remember('bench', { key: this.key });
    this.check().catch(complain);
  }

  async #begin(opened: Opened): Promise<void> {
    const names = shelvedSets().map(({ draft }) => draft.name);
    const usual = t('workshop.default_name');
    let name = usual;
    for (let number = 2; names.includes(name); number++) name = `${usual} ${number}`;
    await this.#take(newKey(), { ...opened, draft: { ...opened.draft, name } });
  }

  async #take(key: string, { draft, originals }: Opened): Promise<void> {
    this.key = key;
    this.originals = originals;
    this.verdict = undefined;
    this.history = [];
    this.#keep(draft);
    await this.check();
  }

  /** Takes over what another tab has made of the set, so that neither writes over the other. */
  #follow(): void {
    const newer = shelvedSets().find(({ key }) => key === this.key)?.draft;
    if (!newer || JSON.stringify(newer) === JSON.stringify(this.draft)) return;
    this.draft = newer;
    this.history = [];
    if (location.hash.startsWith('#/workshop')) this.check().catch(complain);
  }
}

let started: Bench | undefined;

/** The page's one bench, which lasts from screen to screen. */
export const openBench = async () => (started ??= await Bench.start());
