import type { Participant, Revealed, Staredown } from "../../../referee/model/staredown";
import { ACTION_RULES } from "../../../rules/staredown/actions";
import { listed, t } from "../../base/i18n";
import { isCentred } from "../../base/eyes";
import { isAside, lineOf, nameIn } from "../../words/lines";
import { worded, wordingOf } from "../../words/wording";
import { bySide } from "../../staredown/display/sides";
import { iconOf } from "../../staredown/display/icons";
import type { Cut, Face } from "./cut";

export function faceOf({ name, img }: { readonly name: string; readonly img: string }): Face {
  return { name, img, isCentred: isCentred(img) };
}

/** Allies stand together, and each keeps their place from one picture to the next. */
export function lineUp({ participants }: Staredown, isInIt: (who: Participant) => boolean): Participant[] {
  return bySide(participants).filter(isInIt);
}

export function castOf(staredown: Staredown, { threats, actions }: Revealed): Participant[] {
  return lineUp(staredown, ({ id }) => id in threats || id in actions);
}

export function openingFace(who: Participant): Face {
  const note = who.hostage ? t("Scene.holds", { hostage: who.hostage.name }) : undefined;
  const names = who.leverage.map(({ name }) => name).filter(Boolean);
  return { ...faceOf(who), note, leverage: who.leverage.length > 0 ? listed(names) || t("Scene.leverage") : undefined };
}

/** Everyone's action, face up. */
export function choicesCut(revealed: Revealed, staredown: Staredown, turn: number, ms: number): Cut {
  const faces = castOf(staredown, revealed).map((who) => choiceFace(who, revealed, staredown));
  return { kind: "choices", ms, faces, heading: t("Scene.turn", { turn }), sound: "reveal" };
}

function choiceFace(who: Participant, revealed: Revealed, staredown: Staredown): Face {
  const [action, tell] = [revealed.actions[who.id], revealed.tells[who.id]];
  const wording = wordingOf(staredown.stakes, [who]);
  const aim = action && ACTION_RULES[action].exit ? undefined : aimOf(who, revealed, staredown);
  const bluff = tell && tell !== action ? t("Scene.looked", { tell: t(`Scene.Action.${tell}`) }) : undefined;
  return {
    ...faceOf(who),
    card: action && {
      text: worded(wording, `Scene.Action.${action}`),
      icon: iconOf(action, wording),
      isViolent: ACTION_RULES[action].opensFire && wording !== "words",
    },
    note: aim ?? bluff,
    leverage: revealed.leverage.includes(who.id) ? t("Scene.leverage") : undefined,
    isAside: isAside(revealed, who.id),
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
