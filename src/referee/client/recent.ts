/** Drops the oldest entries until `count` are left. */
export function keepLatest(entries: Set<string> | Map<string, unknown>, count: number): void {
  for (const oldest of entries.keys()) {
    if (entries.size <= count) return;
    entries.delete(oldest);
  }
}
