/** What `key` holds in this browser; empty where storage is off or the entry is damaged. */
export function recall<T extends object>(key: string): Partial<T> {
  try {
    return { ...(JSON.parse(localStorage.getItem(`swdb.${key}`) ?? '{}') as Partial<T>) };
  } catch {
    return {};
  }
}

/** Returns whether it is stored. With storage off or full, things last as long as the page does. */
export function remember(key: string, value: object): boolean {
  try {
    localStorage.setItem(`swdb.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The keys of all that is stored. A backup carries each, unless it starts with `cache.`. */
export function rememberedNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((name) => /^swdb\.(.+)/.exec(name)?.[1] ?? []);
  } catch {
    return [];
  }
}
