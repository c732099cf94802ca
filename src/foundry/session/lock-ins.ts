import { changed, onChange } from "../base/changes";
import type { ViewCache } from "../../referee/client/view-cache";

/** Most changes to an encounter are lock-ins, which few screens show. This tells them from the rest. */
export class LockIns {
  /** By encounter, its outline when the screens last heard that it had changed. */
  readonly #told = new Map<string, string>();

  constructor(private readonly views: ViewCache) {
    onChange((change) => change.kind === "encounter" && this.#told.set(change.id, this.#outline(change.id)));
  }

  /** For a change to an encounter's record or its private view. */
  report(id: string): void {
    changed({ kind: this.#outline(id) === this.#told.get(id) ? "lockIn" : "encounter", id });
  }

  /** All that this user knows of it, but for who has chosen and what. */
  #outline(id: string): string {
    const record = this.views.records.encounter(id);
    if (record.state !== "ok") return record.state;
    const staredowns = record.body.staredowns.map((staredown) => {
      const { keyMissing, own } = this.views.ofStaredown(id, staredown);
      const known = Object.entries(own).map(([who, view]) => ({ who, ...view, choice: null }));
      return { ...staredown, locked: null, seal: staredown.seal.key, keyMissing, known };
    });
    return JSON.stringify([record.pending, { ...record.body, staredowns }]);
  }
}
