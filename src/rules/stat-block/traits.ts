import { MOST_TRAIT_LEVERAGE, TRAITS } from "../character";
import type { BlockTrait } from "./block";
import { readEntry } from "./entry";
import { type Rank, readBareRank, readRank } from "./ranks";
import { keyNamed } from "./words";

/** "Fear Factor 2" or "Experienced x3". */
const TRAILING_RATING = /^(.*\p{L}.*?) [x×]? ?(\d{1,2})$/u;
const RATING = /^(?:[x×] ?|rating:? |level )?(\d{1,2})$/i;
const LEVERAGE = new RegExp(`^(?:leverage:? ([0-${MOST_TRAIT_LEVERAGE}])|([0-${MOST_TRAIT_LEVERAGE}]) leverage)$`, "i");

/** `usual` is the rank that the list's label gives to all its traits. */
export function readTrait(text: string, usual: Rank): BlockTrait {
  const { name, quoted, details, note } = readEntry(text);
  const ranks = details.takeAll(readRank);
  const [, bare, trailing] = (!quoted && name.length < 200 && TRAILING_RATING.exec(name)) || [];
  const shortNote = text.endsWith('"') ? "" : note.replace(/\.$/, "");
  const noteRank = ranks.length === 0 ? readRank(shortNote) : null;
  // In "(Minor, Special)", only the first word shows that the second is a kind.
  const together = readBareRank(ranks.flatMap(({ grade }) => grade ?? []).join(" "));
  const all: Rank[] = [...ranks, together ?? {}, ...(noteRank ? [noteRank] : []), usual];
  const rated = trailing ? Number(trailing) : details.number(RATING);
  const noteRating = rated === null ? RATING.exec(shortNote)?.[1] : undefined;
  const armour = details.armour();
  const defenceModifier = details.number(/^(?:defen[cs]e:? ([+-]\d{1,2})|([+-]\d{1,2}) (?:to )?defen[cs]e)$/i);
  const asides = all.flatMap(({ aside }) => aside ?? []);
  return {
    name: bare ?? name,
    kind: all.find((rank) => rank.kind)?.kind ?? null,
    grade: all.find((rank) => rank.grade)?.grade ?? null,
    rating: noteRating ? Number(noteRating) : rated,
    rule: details.take((detail) => keyNamed(TRAITS, /^counts as (.*)$/i.exec(detail)?.[1] ?? "")),
    bonus: details.bonus(),
    asWritten: details.asWritten(),
    armour,
    defenceModifier,
    leverage: details.number(LEVERAGE),
    note: [...asides, details.before(noteRank || noteRating ? "" : note)].filter(Boolean).join(" "),
  };
}
