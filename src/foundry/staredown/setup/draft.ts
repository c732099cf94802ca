import type { Someone, StandOff } from "../../../referee/model/prepared";
import type { Entrant } from "../../../referee/model/staredown-commands";
import { freeSide } from "../../../rules/staredown/sides";
import { DEFAULT_STAKES, STAKES } from "../../../rules/staredown/stakes";
import { documentOf } from "../../base/documents";
import { t } from "../../base/i18n";
import { currentSettings } from "../../base/settings";
import { world } from "../../session/world";
import { type Fields, memoryOf } from "../../ui/memory";
import { isUnnamed, shownSide, storedSide } from "../display/sides";
import { arrangementFrom, readModifier } from "./entrants";
import { linesIn } from "../../words/typed";

export interface Side {
  /** Starts the names of its controls. */
  readonly key: string;
  /** Until the GM types another. It may be empty. */
  readonly name: string;
  readonly uuids: readonly string[];
}

let draftsMade = 0;

/** A stand-off that the GM is setting up. It outlives its window, and all that was typed is in `fields`. */
export class Draft {
  readonly key = `setup.${++draftsMade}`;
  readonly fields: Fields = memoryOf(this.key).fields;
  readonly scene = game.scenes.current?.id;
  /** The id of the prepared stand-off that saving it replaces. */
  prepared: string | null = null;
  /** Whose face is turned over. */
  turned = "";
  /** Its snapshot when it was made or last saved. */
  saved: string;
  readonly #people = new Map<string, Someone>();
  #uuids: string[] = [];
  /** Null for as long as the sides follow the tokens. */
  #arranged: Side[] | null = null;
  #sidesMade = 0;

  constructor(uuids: readonly string[]) {
    for (const uuid of uuids) this.add(uuid);
    this.saved = this.snapshot();
  }

  static of(id: string, name: string, { stakes, pace, hunches, entrants, people }: StandOff): Draft {
    const draft = new Draft([]);
    for (const someone of people) draft.#people.set(someone.uuid, someone);
    draft.#uuids = entrants.map(({ uuid }) => uuid);
    draft.#arranged = [...new Set(entrants.map(({ side }) => side))].map((side = "") => {
      const members = entrants.filter((entrant) => entrant.side === side);
      const made = draft.#newSide(
        isUnnamed(side) ? "" : shownSide(side),
        members.map(({ uuid }) => uuid),
      );
      draft.fields[`${made.key}.demand`] = members[0]?.demand;
      return made;
    });
    Object.assign(draft.fields, { name, stakes, hunches, free: pace === "free" }, ...entrants.map(fieldsOf));
    draft.prepared = id;
    draft.saved = draft.snapshot();
    return draft;
  }

  get uuids(): readonly string[] {
    return this.#uuids;
  }

  get sides(): readonly Side[] {
    return this.#arranged ?? usualSides(this.#uuids);
  }

  /** It holds work that is saved nowhere. */
  get isChanged(): boolean {
    return this.snapshot() !== this.saved;
  }

  snapshot(): string {
    return JSON.stringify([this.#uuids, this.#arranged, this.fields]);
  }

  /** As they are, or as they last were. */
  someone(uuid: string): Someone {
    const figure = world.figure(uuid);
    if (figure) this.#people.set(uuid, { uuid, person: world.personOf(uuid), name: figure.name });
    return this.#people.get(uuid) ?? { uuid, person: uuid, name: "" };
  }

  /** Whether this person takes part or is held, under any of their tokens. */
  includes(uuid: string): boolean {
    const held = this.#uuids.map((holder) => this.text(`${holder}.hostage`));
    return [...this.#uuids, ...held].some((one) => world.personOf(one) === world.personOf(uuid));
  }

  /** They join those of their own kind. */
  add(uuid: string): void {
    if (!world.figure(uuid) || this.includes(uuid)) return;
    this.someone(uuid);
    this.#uuids.push(uuid);
    if (!this.#arranged) return;
    const kin = this.#arranged.find(({ uuids }) => uuids.some((other) => campOf(other) === campOf(uuid)));
    this.move(uuid, kin?.key ?? null);
  }

  remove(uuid: string): void {
    this.#uuids = this.#uuids.filter((other) => other !== uuid);
    this.#arranged &&= without(this.#arranged, uuid);
    if (this.turned === uuid) this.turned = "";
  }

  /** With null they get a side of their own. */
  move(uuid: string, to: string | null): void {
    const { sides } = this;
    const from = sides.find(({ uuids }) => uuids.includes(uuid));
    if (!this.#uuids.includes(uuid) || from?.key === to || (to === null && from?.uuids.length === 1)) return;
    const others = without(sides, uuid);
    this.#arranged = others.some(({ key }) => key === to)
      ? others.map((side) => (side.key === to ? { ...side, uuids: [...side.uuids, uuid] } : side))
      : [...others, this.#newSide("", [uuid])];
  }

  /** Keeps the rest in step with a control that has changed. */
  entered(name: string): void {
    // A side that has been given a name or a demand must not be dissolved by the next person to be added.
    if (this.sides.some(({ key }) => name.startsWith(`${key}.`))) this.#arranged = [...this.sides];
    const held = name.endsWith(".hostage") ? this.text(name) : "";
    if (!held) return;
    // A hostage takes no part, and is held by one person.
    for (const uuid of this.#uuids) {
      const control = `${uuid}.hostage`;
      if (world.personOf(uuid) === world.personOf(held)) this.remove(uuid);
      else if (control !== name && this.fields[control] === held) this.fields[control] = "";
    }
  }

  text(name: string): string {
    return String(this.fields[name] ?? "").trim();
  }

  nameOf({ key, name }: Side): string {
    return String(this.fields[`${key}.name`] ?? name).trim();
  }

  /** What has been entered, with nothing in place of an entry that cannot be read. */
  standOff(): StandOff {
    const { sides, fields } = this;
    const taken = sides.map((side) => this.nameOf(side));
    const entrants = sides.flatMap((side) => {
      const name = storedSide(this.nameOf(side)) || freeSide(taken);
      taken.push(name);
      return side.uuids.map((uuid) => this.#entrant(uuid, name, this.text(`${side.key}.demand`)));
    });
    const uuids = entrants.flatMap((entrant) => [entrant.uuid, heldBy(entrant) ?? []].flat());
    return {
      stakes: STAKES.find((stakes) => stakes === fields.stakes) ?? DEFAULT_STAKES,
      pace: fields.free ? "free" : "rounds",
      hunches: Boolean(fields.hunches ?? currentSettings().hunches),
      entrants,
      people: uuids.map((uuid) => this.someone(uuid)),
    };
  }

  #entrant(uuid: string, side: string, demand: string): Entrant {
    const typed = this.text(`${uuid}.situation`);
    const modifier = readModifier(typed, "");
    return {
      ...arrangementFrom(this.fields, uuid, []),
      uuid,
      side,
      situation: typed && modifier.ok ? modifier.value : undefined,
      leverage: linesIn(this.text(`${uuid}.leverage`)),
      // Each carries it, so that it outlasts any who are left out.
      demand: demand || undefined,
    };
  }

  #newSide(name: string, uuids: readonly string[]): Side {
    return { key: `side${++this.#sidesMade}`, name, uuids };
  }
}

/** The uuid of an entrant's hostage, unless that is an object. */
export function heldBy({ hostage }: Entrant): string | undefined {
  return hostage && "uuid" in hostage ? hostage.uuid : undefined;
}

function fieldsOf(entrant: Entrant): Fields {
  const { uuid, situation, hostage, temperament, lines, leverage } = entrant;
  return {
    [`${uuid}.situation`]: situation?.toString(),
    [`${uuid}.hostage`]: heldBy(entrant),
    [`${uuid}.object`]: hostage && "name" in hostage ? hostage.name : undefined,
    [`${uuid}.temperament`]: temperament === null ? "none" : temperament,
    [`${uuid}.lines`]: lines?.join("\n"),
    [`${uuid}.leverage`]: Array.isArray(leverage) ? leverage.join("\n") : undefined,
  };
}

function without(sides: readonly Side[], uuid: string): Side[] {
  return sides
    .map((side) => ({ ...side, uuids: side.uuids.filter((other) => other !== uuid) }))
    .filter(({ uuids }) => uuids.length > 0);
}

const CAMPS = ["party", "opposition", "others"] as const;

/** Ownership comes first, since a token is hostile until someone says otherwise. */
function campOf(uuid: string): (typeof CAMPS)[number] {
  if (world.ownersOf(uuid).length > 0) return "party";
  const document = documentOf(uuid);
  const disposition = (document instanceof Actor ? document.prototypeToken : document)?.disposition;
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "party";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "others" : "opposition";
}

/** If all are of one kind, each stands alone. */
function usualSides(uuids: readonly string[]): Side[] {
  const camps = CAMPS.map((key) => ({
    key,
    name: t(`Setup.${key}`),
    uuids: uuids.filter((uuid) => campOf(uuid) === key),
  })).filter((side) => side.uuids.length > 0);
  return camps.length > 1 ? camps : uuids.map((uuid) => ({ key: `alone.${uuid}`, name: "", uuids: [uuid] }));
}
