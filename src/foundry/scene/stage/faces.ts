import type { Participant, Revealed, Staredown } from "../../../referee/model/staredown";
import { ACTION_RULES } from "../../../rules/staredown/actions";
import { t } from "../../base/i18n";
import { packagePath } from "../../base/package";
import { lineOf, nameIn } from "../../words/lines";
import { ICONS } from "../../staredown/display/icons";
import type { Cut, Face } from "./cut";

export function faceOf({ name, img }: { readonly name: string; readonly img: string }): Face {
  return { name, img, isCentred: img.startsWith(packagePath("icons/portraits/")) };
}

/** Allies stand together, and each keeps their place from one picture to the next. */
export function lineUp({ participants }: Staredown, isInIt: (who: Participant) => boolean): Participant[] {
  const sides = [...new Set(participants.map(({ side }) => side))];
  return sides.flatMap((side) => participants.filter((who) => who.side === side && isInIt(who)));
}

export function castOf(staredown: Staredown, { threats, actions }: Revealed): Participant[] {
  return lineUp(staredown, ({ id }) => id in threats || id in actions);
}

export function openingFace(who: Participant): Face {
  return { ...faceOf(who), note: who.hostage ? t("Scene.holds", { hostage: who.hostage.name }) : undefined };
}

/** Everyone's action, face up. */
export function choicesCut(revealed: Revealed, staredown: Staredown, turn: number, ms: number): Cut {
  const faces = castOf(staredown, revealed).map((who) => choiceFace(who, revealed, staredown));
  return { kind: "choices", ms, faces, heading: t("Scene.turn", { turn }), sound: "reveal" };
}

function choiceFace(who: Participant, revealed: Revealed, staredown: Staredown): Face {
  const action = revealed.actions[who.id];
  return {
    ...faceOf(who),
    card: action && {
      text: t(`Scene.Action.${action}`),
      icon: ICONS[action],
      isViolent: ACTION_RULES[action].opensFire,
    },
    note: action && ACTION_RULES[action].exit ? undefined : aimOf(who, revealed, staredown),
    line: lineOf(revealed, who.id, staredown.participants),
  };
}

/** Between two people it goes without saying who is threatened. */
export function aimOf({ id }: Participant, revealed: Revealed, staredown: Staredown): string | undefined {
  const threat = revealed.threats[id];
  if (!threat) return undefined;
  if (threat.hostage !== null) return t("Scene.through", { hostage: threat.hostage });
  return castOf(staredown, revealed).length > 2
    ? t("Scene.at", { name: nameIn(staredown.participants, threat.target) })
    : undefined;
}
