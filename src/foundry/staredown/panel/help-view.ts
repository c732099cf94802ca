import type { Figure } from "../../../referee/model/figure";
import { LIMITS } from "../../../referee/model/limits";
import { stillIn } from "../../../referee/model/staredown";
import { barToGaining, barToHelping } from "../../../referee/model/staredown-talk";
import { uuidOf } from "../../base/documents";
import { t } from "../../base/i18n";
import { figuresOf, world } from "../../session/world";
import { records } from "../../session/session";
import { type Button, button } from "../../ui/button";
import { type Control, Form } from "../../ui/form";
import type { Fields } from "../../ui/memory";
import { choosePair } from "../../ui/pair-choice";
import { isMine, type Seating } from "../seats/seats";

/** The view model of the "staredown/help" partial. */
export interface HelpView {
  readonly title: string;
  readonly controls: readonly Control[];
  /** One for each participant who could be helped. */
  readonly buttons: readonly Button[];
}

/** This user's characters who are not in it, or no longer, and have yet to try. */
export function friendsFor({ staredown }: Pick<Seating, "staredown">): Figure[] {
  const { participants } = staredown;
  const nearby = [
    ...participants.map(({ uuid }) => uuid),
    ...(game.combat?.combatants.map(uuidOf) ?? []),
    ...(game.scenes.current?.tokens.map(({ uuid }) => uuid) ?? []),
    game.user.character?.uuid,
  ];
  const figures = figuresOf(nearby.filter((uuid) => uuid && isMine(uuid)));
  return figures.filter(
    (figure) =>
      figure === figures.find(({ actor }) => actor === figure.actor) &&
      !barToHelping(staredown, figure, world.personOf(figure.uuid)) &&
      !records().staredownOf(figure.uuid),
  );
}

export function helpView(seating: Seating, fields: Fields): HelpView | null {
  const { staredown, at } = seating;
  const [first, ...others] = friendsFor(seating).map((value) => ({ key: value.uuid, label: value.name, value }));
  if (!first) return null;
  const form = new Form(fields, `${staredown.id}.help.`);
  const friend = others.length > 0 ? form.choice("friend", t("Help.friend"), [first, ...others]) : first.value;
  const how = form.text("how", t("Help.how"), t("Help.howPlaceholder"), LIMITS.lineLength);
  if (!how) form.refuse(t("Help.sayHow"));
  const using = friend.stats ? choosePair(form, "using", ["presence", "convince"]) : undefined;
  const helped = stillIn(staredown).toSorted((a, b) => isPlayers(b.uuid) - isPlayers(a.uuid));
  const buttons = helped.map((who) => {
    const command = { kind: "help", combat: at.combat, staredown: at.staredown, friend: friend.uuid } as const;
    const label = t("Help.whom", { name: who.name });
    const looks = { refusal: barToGaining(staredown, who) };
    return button(`${staredown.id}.help.${who.id}`, label, { ...command, helps: who.id, how, using }, looks);
  });
  return {
    title: t(friend.stats ? "Help.byTest" : "Help.byRuling", { name: friend.name }),
    controls: form.controls,
    buttons: buttons.map((one) => form.guard(one)),
  };
}

const isPlayers = (uuid: string): number => Number(world.ownersOf(uuid).length > 0);
