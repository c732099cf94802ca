import { type Participant, recentActions, threatsOf } from "../../../referee/model/staredown";
import { sum } from "../../../rules/lists";
import type { Threats } from "../../../rules/staredown/actions";
import { t } from "../../base/i18n";
import type { Button } from "../../ui/button";
import { declarations } from "../seats/declarations";
import { hunchButtons } from "./hunches";
import { ICONS } from "../display/icons";
import { nameIn } from "../../words/lines";
import type { Seat } from "../seats/seats";
import { longestWord, shortName } from "../display/short-names";
import { sideLabel } from "../display/sides";

const BRIEF_NAME = 10;
const PAST_ACTIONS = 4;
const STATUS_ICONS = { entering: "fa-door-open", waits: "fa-pause", choosing: "fa-hourglass-half", ready: "fa-check" };

/** What this user knows of one participant. Their face and their seat both show it. */
export interface Dossier {
  readonly key: string;
  readonly name: string;
  readonly letters: number;
  readonly img: string;
  /** Their side, and whom they hold. */
  readonly billing: readonly string[];
  readonly hostage: Participant["hostage"];
  readonly status: { readonly icon: string; readonly text: string };
  /** Null while it is a secret. */
  readonly defence: { readonly now: number; readonly ceiling: number | null } | null;
  readonly threat: Aim | null;
  /** Their latest actions, oldest first. */
  readonly past: readonly { readonly icon: string; readonly label: string; readonly turn: number }[];
  /** The pressure that this user has put on them, and what a hunch said of them. */
  readonly reading: readonly string[];
  readonly hunch: Button | undefined;
}

interface Aim {
  readonly brief: string;
  readonly sentence: string;
  readonly atViewer: boolean;
}

/** `played` are the seats that this user plays in the same staredown. */
export function dossierOf(seat: Seat, played: readonly Seat[]): Dossier {
  const { staredown, who, key } = seat;
  const holds = who.hostage ? t("Panel.holds", { name: who.hostage.name }) : "";
  return {
    key,
    name: who.name,
    letters: longestWord(who.name),
    img: who.img,
    billing: [sideLabel(who.side, staredown.participants), holds].filter(Boolean),
    hostage: who.hostage,
    status: statusOf(seat),
    defence: defenceOf(seat),
    threat: aimOf(seat, played),
    past: pastOf(seat),
    reading: readingOf(seat, played),
    hunch: hunchAbout(seat, played),
  };
}

/** A threat that has been locked in and not revealed, if this user may know of it. */
export function lockedThreat({ who, own }: Seat): Threats[string] | undefined {
  const choice = own?.choice;
  if (choice?.kind !== "threat") return undefined;
  return { target: choice.target, hostage: (choice.throughHostage && who.hostage?.name) || null };
}

function readingOf({ staredown, who }: Seat, played: readonly Seat[]): string[] {
  const readers = played.filter((mine) => mine.who !== who);
  const points = sum(readers.map(({ own }) => own?.pressure[who.id] ?? 0));
  const isOpponent = readers.some((mine) => mine.who.side !== who.side);
  const hunches = readers.flatMap(({ own }) => {
    const hunch = own?.hunch;
    return hunch?.about === who.id && hunch.turn !== staredown.turn
      ? t(`Panel.Hunch.${hunch.answer}`, { turn: hunch.turn })
      : [];
  });
  return [...(isOpponent || points > 0 ? [t("Panel.pressure", { points })] : []), ...hunches];
}

/** The first rival who can takes it, and before all one who has yet to choose. A seat's fold offers allies too. */
function hunchAbout({ who }: Seat, played: readonly Seat[]): Button | undefined {
  const rivals = played.filter((mine) => mine.who.side !== who.side);
  const takers = rivals.toSorted((a, b) => Number(b.awaited) - Number(a.awaited));
  return takers.map((taker) => hunchButtons(taker)[who.id]).find(Boolean);
}

function statusOf(seat: Seat): Dossier["status"] {
  const { staredown, who, own, awaited, waits, played } = seat;
  let state: keyof typeof STATUS_ICONS = "ready";
  if (who.firstTurn > staredown.turn) state = "entering";
  else if (awaited) state = waits ? "waits" : "choosing";
  // A played seat shows its choice as a pressed button.
  const chosen = !played && own?.choice && declarations(seat).find(({ pressed }) => pressed);
  const line = !played && own?.choice?.kind === "action" && own.choice.line;
  const words = [
    chosen ? t("Panel.chose", { choice: chosen.label }) : t(`Panel.Status.${state}`),
    line && t("Panel.quoted", { line }),
    staredown.locked[who.id] === "gm" && t("Panel.byGm"),
    own?.temperament && t(`Temperament.${own.temperament}`),
  ];
  return { icon: STATUS_ICONS[state], text: words.filter(Boolean).join(" · ") };
}

function defenceOf({ staredown: { phase }, who, own }: Seat): Dossier["defence"] {
  if (own) return { now: own.defence, ceiling: own.ceiling };
  const revealed = phase.kind === "holdFire" ? phase.defences[who.id] : undefined;
  return revealed === undefined ? null : { now: revealed, ceiling: null };
}

function aimOf(seat: Seat, played: readonly Seat[]): Aim | null {
  const { staredown, who } = seat;
  const revealed = threatsOf(staredown)[who.id];
  const threat = revealed ?? lockedThreat(seat);
  if (!threat) return null;
  const words = {
    name: who.name,
    target: nameIn(staredown.participants, threat.target),
    hostage: threat.hostage ?? "",
  };
  const atViewer = played.some((mine) => mine.who.id === threat.target);
  const sentence = t(threat.hostage ? "Ring.threatensThrough" : "Ring.threatens", words);
  const target = atViewer && played.length === 1 ? t("Panel.you") : briefly(words.target, staredown.participants);
  return {
    brief: t(threat.hostage ? "Panel.aimsThrough" : "Panel.aims", { target, hostage: words.hostage }),
    sentence: revealed ? sentence : `${sentence} ${t("Ring.secret")}`,
    atViewer,
  };
}

function briefly(name: string, cast: readonly Participant[]): string {
  return shortName(name, cast, BRIEF_NAME) ?? name;
}

/** While a volley is about to fall, this turn's actions are known too. */
function pastOf({ staredown, who }: Seat): Dossier["past"] {
  const { phase, turn } = staredown;
  const now = phase.kind === "holdFire" ? phase.actions[who.id] : undefined;
  const actions = [...recentActions(staredown, who.id), ...(now ? [{ turn, action: now }] : [])];
  return actions
    .slice(-PAST_ACTIONS)
    .map(({ turn, action }) => ({ turn, icon: ICONS[action], label: t(`Choice.${action}.label`) }));
}
