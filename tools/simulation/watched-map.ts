/** A collection that tells of each change, as Foundry's hooks do. */
export class WatchedMap<Value> extends Map<string, Value> {
  readonly listeners: ((id: string, isNew: boolean, before: Value | undefined) => void)[] = [];

  override set(id: string, value: Value): this {
    const before = this.get(id);
    super.set(id, value);
    for (const listener of this.listeners) listener(id, before === undefined, before);
    return this;
  }

  override delete(id: string): boolean {
    const before = this.get(id);
    const existed = super.delete(id);
    for (const listener of this.listeners) listener(id, false, before);
    return existed;
  }

  override clear(): void {
    for (const id of [...this.keys()]) this.delete(id);
  }
}
