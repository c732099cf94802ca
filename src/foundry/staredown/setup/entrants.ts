import type { Figure } from "../../../referee/model/figure";
import { LIMITS } from "../../../referee/model/limits";
import type { Portrait } from "../../../referee/model/staredown";
import type { Entrant } from "../../../referee/model/staredown-commands";
import { isSituationRolled } from "../../../rules/staredown/defence";
import type { Temperament } from "../../../rules/staredown/sight";
import { t } from "../../base/i18n";
import { actorOf, uuidOf } from "../../base/documents";
import { temperamentChoices } from "../../base/temperaments";
import { figuresOf, world } from "../../session/world";
import { records } from "../../session/session";
import type { Fields } from "../../ui/memory";
import { type BoxReading, readBox } from "../../ui/number-box";
import { linesIn, typedLine } from "../../words/typed";
import { sideCalled, withSides } from "../display/sides";

/** Whoever could enter a staredown now, or be held in one. */
export function candidates(): Figure[] {
  return figuresAround().filter(({ uuid, hidden }) => !hidden && !records().staredownOf(uuid));
}

/** Those in the encounter and on the map. With a map in use, the world's other actors come only on request. */
export function figuresAround(offMap = !game.scenes.current?.tokens.size): Figure[] {
  const uuids = [
    ...(game.combat?.combatants.map(uuidOf) ?? []),
    ...(game.scenes.current?.tokens.map(({ uuid }) => uuid) ?? []),
  ];
  const placed = new Set(uuids.map((uuid) => actorOf(uuid ?? "")?.id));
  const others = offMap ? game.actors.filter(({ id }) => !placed.has(id)).map(({ uuid }) => uuid) : [];
  return figuresOf([...uuids, ...others]);
}

export interface SelectOption {
  readonly value: string;
  readonly label: string;
  readonly selected: boolean;
}

/** The view model of the "staredown/entrant" partial: what the GM decides about one participant. */
export interface EntrantForm {
  /** Starts the names of its controls. */
  readonly key: string;
  readonly side: string;
  /** Only for someone who has yet to enter. It says whether one is rolled if the GM types none. */
  readonly modifier: { readonly rolled: boolean } | null;
  readonly hostages: readonly SelectOption[];
  /** Null while they hold a person. */
  readonly object: { readonly name: string } | null;
  /** Empty for a player's character. */
  readonly temperaments: readonly SelectOption[];
  /** What an NPC says when it plays itself, one to a line. */
  readonly lines: string;
  readonly limits: typeof LIMITS;
}

interface Particulars {
  readonly side: string;
  readonly hostage?: { readonly uuid?: string | null; readonly name?: string } | null;
  readonly temperament: Temperament | null;
  readonly lines: readonly string[];
  readonly isNpc: boolean;
  readonly modifier: EntrantForm["modifier"];
}

export function entrantForm(key: string, particulars: Particulars, holdable: readonly Figure[]): EntrantForm {
  const { side, hostage, temperament, lines, isNpc, modifier } = particulars;
  const held = hostage?.uuid ?? "";
  const people = [{ uuid: "", name: t("Setup.noHostage") }, ...holdable];
  if (!people.some(({ uuid }) => uuid === held)) people.push({ uuid: held, name: hostage?.name ?? "" });
  const temperaments = [
    { value: "none", label: t("Setup.gmPlays"), selected: !temperament },
    ...Object.entries(temperamentChoices(temperament)).map(([value, label]) => ({
      value,
      label,
      selected: value === temperament,
    })),
  ];
  return {
    key,
    side,
    modifier,
    hostages: people.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === held })),
    object: held ? null : { name: hostage?.name ?? "" },
    temperaments: isNpc ? temperaments : [],
    lines: lines.join("\n"),
    limits: LIMITS,
  };
}

/** Someone whom the GM is about to put in a staredown. */
export interface EntrantDraft {
  readonly figure: Figure;
  readonly entrant: Entrant;
  readonly form: EntrantForm;
  /** Why what was typed for them cannot be used, or else empty. */
  readonly why: string;
}

interface Company {
  /** The side that they take unless the GM names another. */
  readonly side?: string;
  /** Those who are in already. */
  readonly cast?: readonly Portrait[];
  readonly holdable: readonly Figure[];
}

export function entrantDraft(
  figure: Figure,
  fields: Fields,
  { side = "", cast = [], holdable }: Company,
): EntrantDraft {
  const { uuid, name, temperament, lines = [], owners } = figure;
  const modifier = readModifier(fields[`${uuid}.situation`], t("Setup.situationOf", { name }));
  const isBlank = String(fields[`${uuid}.situation`] ?? "").trim() === "";
  const entrant: Entrant = {
    uuid,
    ...arrangementFrom({ ...fields, [`${uuid}.side`]: fields[`${uuid}.side`] ?? side }, uuid, cast),
    situation: modifier.ok && !isBlank ? modifier.value : undefined,
  };
  const particulars = {
    side,
    hostage: entrant.hostage,
    temperament,
    lines,
    isNpc: owners.length === 0,
    modifier: { rolled: owners.length === 0 },
  };
  const fault = modifier.ok ? faultInLines(entrant.lines) : modifier.why;
  return {
    figure,
    entrant,
    form: entrantForm(uuid, particulars, holdable),
    why: figure.mind === "mindless" ? t("Setup.Trouble.mindless", { names: [name] }) : fault,
  };
}

/** The uuids of those whose modifier is rolled unless the GM gives one. */
export function thoseRolledFor(cast: readonly { readonly uuid: string; readonly side?: string }[]): string[] {
  const sided = withSides(cast).map(({ uuid, side }) => ({ uuid, side, isPlayers: world.ownersOf(uuid).length > 0 }));
  return sided.filter((who) => isSituationRolled(who, sided)).map(({ uuid }) => uuid);
}

/** Whether a player's modifier is rolled depends on everyone's side, so it is filled in last. */
export function withRolls(drafts: readonly EntrantDraft[], alreadyIn: readonly Portrait[] = []): EntrantDraft[] {
  const rolled = thoseRolledFor([...alreadyIn, ...drafts.map(({ entrant }) => entrant)]);
  return drafts.map((draft) => ({
    ...draft,
    form: { ...draft.form, modifier: { rolled: rolled.includes(draft.entrant.uuid) } },
  }));
}

export function readModifier(entry: Fields[string], label: string): BoxReading {
  return readBox(entry, { label, min: -LIMITS.number, max: LIMITS.number, blank: 0 });
}

type Arrangement = Pick<Entrant, "side" | "hostage" | "temperament" | "lines">;

/** Reads the controls of an entrant's form. What is left blank is left to the referee. */
export function arrangementFrom(fields: Fields, key: string, cast: readonly Portrait[]): Arrangement {
  const text = (name: string): string => String(fields[`${key}.${name}`] ?? "").trim();
  const [hostage, object, temperament] = [text("hostage"), text("object"), text("temperament")];
  return {
    side: sideCalled(text("side"), cast) || undefined,
    hostage: hostage ? { uuid: hostage } : object ? { name: object } : null,
    temperament: temperament === "none" ? null : temperament || undefined,
    lines: fields[`${key}.lines`] === undefined ? undefined : linesIn(text("lines")).map(typedLine),
  };
}

/** Why an NPC cannot be given these lines, or else empty. */
export function faultInLines(lines: readonly string[] = []): string {
  if (lines.length > LIMITS.npcLines) return t("Setup.tooManyLines", { most: LIMITS.npcLines });
  const long = lines.findIndex(({ length }) => length > LIMITS.lineLength);
  return long < 0 ? "" : t("Setup.lineTooLong", { number: long + 1, most: LIMITS.lineLength });
}
