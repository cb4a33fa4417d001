/** What `key` holds in this browser; empty where storage is off or the entry is damaged. */
export function recall<T extends object>(key: string): Partial<T> {
  try {
    return { ...(JSON.parse(localStorage.getItem(`swdb.${key}`) ?? '{}') as Partial<T>) };
  } catch {
    return {};
  }
}

export function remember(key: string, value: object): void {
  try {
    localStorage.setItem(`swdb.${key}`, JSON.stringify(value));
  } catch {
    // With storage off or full, things last as long as the page does.
  }
}
