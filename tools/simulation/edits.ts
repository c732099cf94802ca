import { isDeepStrictEqual } from "node:util";
import { type Absence, Editors } from "../../src/referee/model/editors";
import { INJURY_STATUSES } from "../../src/referee/model/vitals";
import { hurtOf } from "../../src/rules/wounds";
import type { Actor, Combat, Token } from "./documents";
import type { WatchedMap } from "./watched-map";

interface Watched {
  readonly actors: WatchedMap<Actor>;
  readonly tokens: WatchedMap<Token>;
  readonly combats: WatchedMap<Combat>;
}

/** Tells one browser who made each edit, as Foundry's hooks do. Nothing of it is stored, so a reload forgets it. */
export class Edits {
  readonly editors = new Editors();
  #isPlayer = false;

  constructor({ actors, tokens, combats }: Watched) {
    actors.listeners.push((id, _isNew, before) => {
      if (before) this.#note(id, touched(before, actors.get(id)));
    });
    tokens.listeners.push((id, _isNew, before) => {
      if (before && !tokens.has(id)) this.#note(before.actor, ["deleted"]);
    });
    combats.listeners.push((id, _isNew, before) => {
      const gone = before?.members.filter((uuid) => combats.get(id)?.members.includes(uuid) === false) ?? [];
      for (const uuid of gone) this.#note(tokens.get(uuid)?.actor ?? uuid, ["offTracker"]);
    });
  }

  /** Any other edit is a GM's. */
  asPlayer(edit: () => void): void {
    this.#isPlayer = true;
    edit();
    this.#isPlayer = false;
  }

  #note(person: string, absences: readonly Absence[]): void {
    if (this.#isPlayer) this.editors.notePlayers(person);
    else this.editors.noteGms(person, absences);
  }
}

function touched(before: Actor, after: Actor | undefined): Absence[] {
  if (!after) return ["deleted"];
  const hurt = ({ stats, nerve, bar }: Actor): unknown => [stats && hurtOf(stats.vitals), nerve.woundLines, bar?.value];
  const isMarked = INJURY_STATUSES.some((mark) => after.statuses.includes(mark) && !before.statuses.includes(mark));
  return [
    ...(isDeepStrictEqual(hurt(before), hurt(after)) ? [] : ["injured" as const]),
    ...(isMarked ? ["marked" as const] : []),
  ];
}
