import { bareKey, isPlain, type Data } from "../../common/objects";
import { game } from "../game";
import { deprecated } from "../namespace";

export class ForcedDeletion {
  readonly value = undefined;
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Both generations' updates are stored and sent in the `-=` and `==` spelling of v13. */
export function encodeOperators(changes: Data): Data {
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      if (value instanceof ForcedDeletion) return [`-=${key}`, null];
      if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
      if (key !== bareKey(key) && game.release.generation >= 14) deprecated(`the key "${key}"`, "_del or _replace");
      if (key.startsWith("-=") && value !== null) throw new Error(`The value of the key "${key}" must be null.`);
      return [key, isPlain(value) ? encodeOperators(value) : value];
    }),
  );
}

/** An update as the presented generation shows it to packages. */
export function decodeOperators(changes: Data): Data {
  if (game.release.generation < 14) return changes;
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      if (key.startsWith("-=")) return [bareKey(key), new ForcedDeletion()];
      if (key.startsWith("==")) return [bareKey(key), new ForcedReplacement(value)];
      return [key, isPlain(value) ? decodeOperators(value) : value];
    }),
  );
}
