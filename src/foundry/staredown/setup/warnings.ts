import type { Figure } from "../../../referee/model/figure";
import { LIMITS } from "../../../referee/model/limits";
import type { StandOff } from "../../../referee/model/prepared";
import type { Entrant } from "../../../referee/model/staredown-commands";
import { best } from "../../../rules/lists";
import { isScratch } from "../../../rules/staredown/host-volley";
import { canReach, reachAt } from "../../../rules/staredown/possible";
import { sideNamed } from "../../../rules/staredown/sides";
import { STAKE_RULES, type Stakes } from "../../../rules/staredown/stakes";
import { inSentences, labelled, t } from "../../base/i18n";
import { shownSide } from "../display/sides";
import { refusalText } from "../../base/notify";
import { currentSettings, currentTuning } from "../../base/settings";
import { averageDamage } from "../../formula/damage";
import { figuresOf, world } from "../../session/world";
import { type Draft, heldBy } from "./draft";
import { faultInLines, readModifier } from "./entrants";
import { TROUBLES, troublesOf } from "./starting";
import { linesIn } from "../../words/typed";

/** Why what has been entered can be neither started nor saved, or else empty. */
export function faultIn(draft: Draft, standOff: StandOff): string {
  const names = draft.sides.map((side) => shownSide(draft.nameOf(side))).filter(Boolean);
  const twice = names.find((name, index) => names.slice(0, index).includes(sideNamed(name, names)));
  if (twice) return t("Setup.sameSide", { side: twice });
  if (draft.sides.length < 2) return refusalText("needsTwoSides");
  if (standOff.entrants.length > LIMITS.participants) return refusalText("tooMany");
  const personal = standOff.entrants.map((entrant) => faultOf(draft, entrant)).find(Boolean);
  return personal ?? (JSON.stringify(standOff).length > LIMITS.commandLength ? refusalText("tooLarge") : "");
}

function faultOf(draft: Draft, { uuid, lines }: Entrant): string {
  const { name } = draft.someone(uuid);
  const modifier = readModifier(draft.fields[`${uuid}.situation`], t("Setup.situationOf", { name }));
  if (!modifier.ok) return modifier.why;
  const why = faultInLines(lines) || faultInLeverage(linesIn(draft.text(`${uuid}.leverage`)));
  return why && labelled(name, why);
}

function faultInLeverage(names: readonly string[]): string {
  const most = currentTuning().leverageLimit;
  if (names.length > most) return t("Setup.tooMuchLeverage", { count: most });
  const isTooLong = names.some(({ length }) => length > LIMITS.nameLength);
  return isTooLong ? t("Setup.leverageTooLong", { most: LIMITS.nameLength }) : "";
}

/** Who is gone, hidden or otherwise not as planned, and what starting will do about it. */
export function troubleNotices(standOff: StandOff): string[] {
  const troubles = troublesOf(standOff);
  return TROUBLES.flatMap((trouble) => {
    const names = standOff.people.filter(({ uuid }) => troubles.get(uuid) === trouble).map(({ name }) => name);
    return names.length > 0 ? t(`Setup.Trouble.${trouble}`, { names }) : [];
  });
}

interface Stranded {
  readonly figure: Figure;
  /** Whom they could have threatened: their opponents, and their hostage. */
  readonly targets: readonly Figure[];
}

/** Those whose weapon reaches nobody whom they could threaten. An object that is held is always within reach. */
export function outOfReach(entrants: readonly Entrant[], stakes: Stakes): Stranded[] {
  if (!STAKE_RULES[stakes].violent) return [];
  const tuning = currentTuning();
  const reaches = ({ uuid, weapon }: Figure, target: string): boolean => {
    const spaces = world.spacesBetween(uuid, target);
    if (spaces === null) return true;
    return canReach({ ranged: weapon.ranged, reach: reachAt(spaces, tuning) }) && !world.wallBetween(uuid, target);
  };
  return entrants.flatMap((entrant) => {
    const [figure, held] = [world.figure(entrant.uuid), heldBy(entrant)];
    const opponents = entrants.filter(({ side }) => side !== entrant.side).map(({ uuid }) => uuid);
    if (!figure || opponents.length === 0 || (entrant.hostage && !held)) return [];
    const targets = held ? [...opponents, held] : opponents;
    return targets.some((target) => reaches(figure, target)) ? [] : { figure, targets: figuresOf(targets) };
  });
}

export function reachNotices(stranded: readonly Stranded[]): string[] {
  const ofSeveral = stranded.filter(({ targets }) => targets.length > 1).map(({ figure }) => figure.name);
  const sentences = stranded.flatMap(({ figure, targets: [target, ...more] }) =>
    target && more.length === 0 ? t("Setup.cannotReach", { name: figure.name, target: target.name }) : [],
  );
  if (ofSeveral.length > 0) sentences.push(t("Setup.cannotReachAny", { names: ofSeveral }));
  return sentences.length > 0 ? [inSentences(sentences)] : [];
}

/** Those whom even the hardest hitter on another side would hardly hurt, and the remedy. */
export function scratchNotices(entrants: readonly Entrant[], stakes: Stakes): string[] {
  if (STAKE_RULES[stakes].hit !== "double") return [];
  const multiplier = currentSettings().hostMultiplier;
  const cast = entrants.flatMap(({ uuid, side }) => figuresOf([uuid]).map((figure) => ({ figure, side })));
  const sentences = cast.flatMap(({ figure: { name, hitPoints }, side }) => {
    const averages = cast
      .filter((other) => other.side !== side)
      .map(({ figure }) => averageDamage(figure.weapon.damage));
    // Damage that is rolled by hand could be anything.
    const worst = best(averages, (average) => average ?? Number.MAX_SAFE_INTEGER);
    if (hitPoints === undefined || typeof worst !== "number") return [];
    const damage = Math.max(0, Math.round(worst * multiplier));
    return isScratch(damage, hitPoints) ? [t("Host.scratch", { name, count: damage, hitPoints })] : [];
  });
  return sentences.length > 0 ? [inSentences([...sentences, t("Host.raiseMultiplier", { multiplier })])] : [];
}
