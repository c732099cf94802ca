import { type Participant, threatsOf } from "../../../referee/model/staredown";
import { sum } from "../../../rules/lists";
import { isManoeuvre, type Threats } from "../../../rules/staredown/actions";
import { inSentences, t } from "../../base/i18n";
import type { Button } from "../../ui/button";
import { declarations } from "../seats/declarations";
import { hunchButtons } from "./hunches";
import { iconOf, ICONS } from "../display/icons";
import { temperamentLabel } from "../../base/temperaments";
import { nameIn, tellText } from "../../words/lines";
import type { Seat } from "../seats/seats";
import { longestWord, shortName } from "../display/short-names";
import { sideLabel } from "../display/sides";
import { worded, wordingOf } from "../../words/wording";

const BRIEF_NAME = 10;
const PAST_TURNS = 6;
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
  /** What their face says on this turn. */
  readonly tell: { readonly direction: string; readonly icon: string; readonly looks: string } | null;
  readonly leverage: { readonly held: Participant["leverage"]; readonly text: string } | null;
  /** Their latest turns, oldest first. */
  readonly past: readonly Past[];
  /** They showed a tell on one of those turns. */
  readonly hasTold: boolean;
  /** The pressure that this user has put on them, and what a hunch said of them. */
  readonly reading: readonly string[];
  readonly hunch: Button | undefined;
}

interface Past {
  readonly icon: string;
  /** Empty if they showed no tell. */
  readonly tellIcon: string;
  /** They showed one manoeuvre, and made another. */
  readonly misled: boolean;
  readonly label: string;
  readonly sentence: string;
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
  const past = pastOf(seat);
  return {
    key,
    name: who.name,
    letters: longestWord(who.name),
    img: who.img,
    billing: [sideLabel(who.side, staredown.participants), holds].filter(Boolean),
    hostage: who.hostage,
    status: statusOf(seat, played),
    defence: defenceOf(seat),
    threat: aimOf(seat, played),
    tell: tellOf(seat),
    leverage: leverageOf(who),
    past,
    hasTold: past.some(({ tellIcon }) => tellIcon),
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
  const accounts = readers.flatMap(({ own }) => own?.accounts ?? []);
  const times = accounts.filter(({ target, rattles }) => rattles && target === who.id).length;
  const pressure = t(times > 0 ? "Panel.pressureAndRattles" : "Panel.pressure", { points, times });
  return [...(isOpponent || points > 0 ? [pressure] : []), ...hunches];
}

/** The first rival who can takes it, and before all one who has yet to choose. A seat's fold offers allies too. */
function hunchAbout({ who }: Seat, played: readonly Seat[]): Button | undefined {
  const rivals = played.filter((mine) => mine.who.side !== who.side);
  const takers = rivals.toSorted((a, b) => Number(b.awaited) - Number(a.awaited));
  return takers.map((taker) => hunchButtons(taker)[who.id]).find(Boolean);
}

function statusOf(seat: Seat, others: readonly Seat[]): Dossier["status"] {
  const { staredown, who, awaited, waits, played } = seat;
  // A GM who plays against an NPC that plays itself should have to read its face too. Its fold still shows all.
  const isRival = !played && seat.own?.temperament && others.some((mine) => mine.who.side !== who.side);
  const own = isRival ? undefined : seat.own;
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
    own?.temperament && temperamentLabel(own.temperament),
    typeof own?.baits === "boolean" && t(own.baits ? "Talk.baits" : "Talk.open"),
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
  const [plain, through] =
    atViewer && played.length === 1
      ? ["Panel.aimsAtYou", "Panel.aimsAtYouThrough"]
      : ["Panel.aims", "Panel.aimsThrough"];
  return {
    brief: worded(wordingOf(staredown.stakes, [who]), threat.hostage ? through : plain, {
      target: briefly(words.target, staredown.participants),
      hostage: words.hostage,
    }),
    sentence: inSentences([sentence, !revealed && t("Ring.secret")]),
    atViewer,
  };
}

function briefly(name: string, cast: readonly Participant[]): string {
  return shortName(name, cast, BRIEF_NAME) ?? name;
}

function tellOf({ staredown: { turn, stakes, phase }, who }: Seat): Dossier["tell"] {
  if (!who.tell || phase.kind !== "actions") return null;
  const looks = t("Talk.looks", { manoeuvre: t(`Choice.${who.tell}.label`) });
  return { direction: who.tellLine ?? tellText(who, who.tell, turn, stakes), icon: ICONS[who.tell], looks };
}

function leverageOf({ leverage: held }: Participant): Dossier["leverage"] {
  const names = held.flatMap(({ name }) => name || []);
  const text = t(names.length > 0 ? "Talk.holdsNamed" : "Talk.holds", { count: held.length, names });
  return held.length > 0 ? { held, text } : null;
}

/** While a volley is about to fall, this turn's actions are known too. */
function pastOf({ staredown, who }: Seat): Past[] {
  const { phase, history, stakes } = staredown;
  const wording = wordingOf(stakes, [who]);
  const turns = [...history, ...(phase.kind === "holdFire" ? [{ ...phase, turn: staredown.turn }] : [])];
  const past = turns.flatMap(({ turn, actions, tells }): Past | [] => {
    const [action, tell] = [actions[who.id], tells[who.id]];
    if (!action) return [];
    const words = { turn, action: worded(wording, `Choice.${action}.label`) };
    return {
      icon: iconOf(action, wording),
      label: words.action,
      tellIcon: tell ? ICONS[tell] : "",
      misled: tell !== undefined && isManoeuvre(action) && tell !== action,
      sentence: tell ? t("Talk.pastTell", { ...words, tell: t(`Choice.${tell}.label`) }) : t("Panel.pastAction", words),
    };
  });
  return past.slice(-PAST_TURNS);
}
