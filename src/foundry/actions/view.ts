import type { Figure } from "../../referee/model/figure";
import { itemsOf, WeaponData } from "../data/items";
import { weaponPicker } from "../host/weapon-picker";
import { inCommas, t } from "../base/i18n";
import { actorOf } from "../base/documents";
import { world } from "../session/world";
import { records } from "../session/session";
import { declarationButtons } from "../staredown/seats/declarations";
import { type Control, Form } from "../ui/form";
import type { Fields } from "../ui/memory";
import { groupOf, hasMap, inSight, targeted } from "./aim";
import { leadingInAFight, leadingInAStaredown } from "./leading";
import { clearingMarks, doing, fightActions, helpAction, type Menu, menuOf } from "./menu";
import { type Moves, movesOf } from "./moves";
import { optionsFor } from "./options";
import { situationOf } from "./situation";
import type { NamedHostage } from "../../referee/model/schemas";

type Named = Pick<Figure, "uuid" | "name" | "img">;

export interface ActionsView {
  readonly label: string;
  readonly names: string;
  readonly tags: readonly string[];
  readonly targets: readonly Named[];
  /** Whom they can pick while nobody is targeted. */
  readonly opponents: readonly Named[];
  /** Null in a staredown. */
  readonly moves: Moves | null;
  readonly menu: Menu;
  readonly contest: readonly Control[];
  /** For a player who could start a staredown. */
  readonly hostage: HostageChoice | null;
  readonly weapons: readonly { id: string; name: string; readied: boolean }[];
  readonly options: {
    readonly title: string;
    readonly changed: boolean;
    readonly controls: readonly Control[];
    readonly hint: string | null;
  } | null;
  readonly hostWeapon: ReturnType<typeof weaponPicker>;
  readonly hasProfile: boolean;
}

/** Null for a figure that is gone, or is not this user's. `kept` names buttons that are to go on leading. */
export function actionsView(uuid: string, fields: Fields, kept: readonly string[] = []): ActionsView | null {
  const [leader, actor] = [world.figure(uuid), actorOf(uuid)];
  if (!leader || !actor?.isOwner) return null;
  const group = groupOf(uuid);
  const isOther = (figure: Figure): boolean => !group.some((member) => member.uuid === figure.uuid);
  const targets = targeted().filter(isOther);
  const around = inSight().filter(isOther);
  const others = targets.length > 0 ? [] : around;
  const foes = [...targets, ...others.filter((other) => other.uuid === fields.opponent)];
  const inStaredown = records().staredownOf(uuid) !== null;
  const options = optionsFor(leader, fields);
  const situation = situationOf(leader, group, foes, options.waive);
  const isFoe = ({ uuid: other }: Figure): boolean => foes.some((foe) => foe.uuid === other);
  const hostage = hostageChoice(
    fields,
    around.filter((figure) => !isFoe(figure)),
  );
  const moves = movesOf(leader, foes, situation, options, hostage.named);
  const { edge, acted } = situation.state;
  const tags = [group.length > 1 && t("Act.group"), edge && t("Tracker.edge"), acted && t("Tracker.acted")];
  const { changed, controls } = options.form;
  const hint = controls.some(({ name }) => name === "extraDice") ? null : t("Act.noPoints");
  const mayFight = !inStaredown || options.waive;
  const declarations = declarationButtons(uuid);
  const offered = {
    actions: [
      ...declarations,
      ...(mayFight ? [...helpAction(leader), ...fightActions(moves)] : []),
      ...(leader.surrendered ? [doing("surrender", t("clearSurrender"))] : []),
      ...(mayFight && !game.user.isGM && !hasMap() ? [doing("whoIsThere", t("Act.whoIsThere"))] : []),
    ],
    contest: mayFight ? moves.contest : [],
    besides: [
      ...(inStaredown ? [doing("window", t("Act.window"))] : []),
      ...clearingMarks(leader),
      ...(leader.stats ? [] : [doing("profile", t("Profile.open"))]),
    ],
  };
  const leading = inStaredown
    ? leadingInAStaredown(declarations)
    : leadingInAFight({ leader, foes, canPick: others.length > 0, situation, moves });
  const hasOptions = leader.stats && (game.user.isGM || !inStaredown);
  return {
    label: t("Act.of", { name: leader.name }),
    names: inCommas(group.map(({ name }) => name)),
    tags: tags.filter((tag) => tag !== false),
    targets,
    opponents: others,
    moves: mayFight ? moves : null,
    menu: menuOf(offered, leading, kept),
    contest: options.contest.controls,
    hostage: mayFight && !game.user.isGM ? hostage : null,
    weapons: mayFight ? weaponsOf(actor, leader) : [],
    options: hasOptions ? { title: t("Act.options"), changed, controls, hint } : null,
    hostWeapon: weaponPicker(uuid, leader.name),
    hasProfile: !leader.stats,
  };
}

function weaponsOf(actor: Actor, { stats }: Figure): ActionsView["weapons"] {
  const weapons = itemsOf(actor, WeaponData).map(({ parent: { id, name } }) => ({ id: id ?? "", name }));
  if (weapons.length === 0) return [];
  return [{ id: "", name: t("unarmed") }, ...weapons].map((one) => ({
    ...one,
    readied: one.id === (stats?.readied ?? ""),
  }));
}

interface HostageChoice {
  readonly summary: string;
  readonly controls: readonly Control[];
  readonly named: NamedHostage;
}

/** Whom or what someone holds as they start a staredown. An object can be named only while no person is. */
function hostageChoice(fields: Fields, within: readonly Figure[]): HostageChoice {
  const form = new Form(fields, "held.");
  const person = form.choice<Figure | null>("person", t("Held.person"), [
    { key: "", label: t("Held.nobody"), value: null },
    ...within.map((figure) => ({ key: figure.uuid, label: figure.name, value: figure })),
  ]);
  const name = person?.name ?? form.text("object", t("Held.object"), t("Held.example"));
  const summary = name ? t("Held.holding", { name }) : t("Held.ask");
  if (person) return { summary, controls: form.controls, named: { uuid: person.uuid } };
  return { summary, controls: form.controls, named: name ? { name } : null };
}
