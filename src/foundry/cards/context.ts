import type { Card, Member, Part } from "../../referee/model/card";
import { combatById, roundOf } from "../../referee/model/combats";
import type { Command } from "../../referee/model/commands";
import type { Figure } from "../../referee/model/figure";
import { membersOf } from "../../rules/exchange/exchange";
import { documentOf } from "../base/documents";
import { figuresOf, world } from "../session/world";
import { type Button, button } from "../ui/button";
import { Form } from "../ui/form";
import type { Fields } from "../ui/memory";

type PartKeys = "card" | "part" | "phase";
type OnPart<Full = Extract<Command, Record<PartKeys, unknown>>> = Full extends unknown ? Omit<Full, PartKeys> : never;

/** A card, from where this user sits. */
export interface CardContext {
  readonly id: string;
  readonly card: Card;
  readonly fields: Fields;
  /** Its dice are still in the air, so its result is not shown. */
  readonly rolling: boolean;
}

export interface PartContext extends CardContext {
  readonly index: number;
  /** The current round of the card's combat, or null once that is over. */
  readonly round: number | null;
  /** A set of controls. Its name is unique within the part. */
  readonly form: (name: string) => Form;
  /** A button for a command on this part. Its key is unique within the part. */
  readonly offer: (key: string, label: string, command: OnPart, looks?: Parameters<typeof button>[3]) => Button;
}

export function partContext(context: CardContext, { phase }: Part, index: number): PartContext {
  const { id, card, fields } = context;
  const combat = combatById(world, card.combat);
  return {
    ...context,
    index,
    round: card.combat && !combat ? null : roundOf(combat),
    form: (name) => new Form(fields, `${index}.${name}.`),
    offer: (key, label, command, looks) =>
      button(`${index}.${key}`, label, { ...command, card: id, part: index, phase }, looks),
  };
}

export function owns({ id }: Pick<Member, "id">): boolean {
  return game.user.isGM || world.ownersOf(id).includes(game.user.id);
}

/** A GM may act for a player, but is not the one being asked. */
export function standsIn({ id }: Member): boolean {
  return game.user.isGM && world.ownersOf(id).length > 0;
}

/** Those in the card's combat or on its opener's map who are not in this part. With no map, the user's character. */
export function figuresNear(card: Card, part: Part): Figure[] {
  const members = membersOf(part);
  const token = documentOf(members[0]?.id ?? "");
  const nearby = token instanceof TokenDocument ? (token.parent?.tokens.contents ?? []) : [game.user.character];
  const uuids = [...(combatById(world, card.combat)?.members ?? []), ...nearby.map((one) => one?.uuid)];
  return figuresOf(uuids).filter(({ actor, stats }) => stats && !members.some((member) => member.actor === actor));
}
