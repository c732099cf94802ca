import { LIMITS } from "../../../referee/model/limits";
import { inCommas, listed, t } from "../../base/i18n";
import { type Button, button } from "../../ui/button";
import type { Fields } from "../../ui/memory";
import { type ChoicesView, choicesView } from "./choices-view";
import { type Dossier, dossierOf } from "./dossier";
import { candidates, type EntrantForm, entrantForm, readModifier } from "../setup/entrants";
import { isCrowd } from "./faces-view";
import { hunchButtons, hunchInFull } from "./hunches";
import { isUnfolded, type Seat } from "../seats/seats";
import { accountText } from "../../words/sentences";
import { sideName } from "../display/sides";
import { tool } from "./tool";
import type { Participant } from "../../../referee/model/staredown";
import { world } from "../../session/world";
import { type VoiceView, voiceView } from "./voice-view";
import { landedButton } from "./script-view";
import { barToBuying, demandOf } from "../../../referee/model/staredown-talk";
import { nameIn } from "../../words/lines";
import { worded, wordingOf } from "../../words/wording";
import { showsGmTools } from "../../base/own-screen";

/** The view model of the "staredown/seat" partial. */
export interface SeatView extends Dossier {
  /** The only one whom this user plays, who gets the most room. */
  readonly isLead: boolean;
  /** In a crowd, or a cramped tracker, they have no close-up to show their past. */
  readonly showsPast: boolean;
  /** Whom they threaten, where no close-up says so. */
  readonly aim: string;
  readonly choices: ChoicesView | null;
  readonly extras: Extras | null;
  /** For the GM: why they may not belong here any more. */
  readonly absence: string;
  /** For the GM, when something that they said aloud at the table has landed. */
  readonly landed: Button | null;
  readonly fold: Fold | null;
}

/** What goes with choosing. When a user plays many, it is folded away. */
interface Extras {
  /** What their last manoeuvre did, or before the first, what their Defence is made of. */
  readonly account: readonly string[];
  readonly key: string;
  readonly voice: VoiceView;
}

interface Fold {
  readonly key: string;
  readonly title: string;
  /** Null while it is folded. */
  readonly contents: {
    readonly parts: string;
    readonly choices: ChoicesView | null;
    readonly extras: Extras | null;
    readonly hunch: string;
    readonly hunches: readonly Button[];
    readonly demand: { readonly name: string; readonly words: string; readonly most: number };
    readonly buy: Button | null;
    readonly ask: Button;
    readonly gm: GmSeatTools | null;
  } | null;
}

interface GmSeatTools {
  readonly form: EntrantForm;
  readonly switches: readonly Button[];
  readonly adjust: Button;
  readonly remove: Button;
}

/** Where the seats are shown. The GM's tracker is cramped once it has to list more than two. */
export type Room = "window" | "tracker" | "cramped";

/** How many played seats fit on the screen with their extras. */
const MOST_ROOMY: Record<Room, number> = { window: 2, tracker: 1, cramped: 1 };

/** `played` are the seats that this user plays. */
export function seatView(seat: Seat, played: readonly Seat[], room: Room, fields: Fields): SeatView {
  const isRoomy = seat.played && played.length <= MOST_ROOMY[room];
  const isLead = seat.played && played.length === 1 && room !== "cramped";
  const hasFold = (seat.mine || showsGmTools()) && !seat.keyMissing;
  const dossier = dossierOf(seat, played);
  return {
    ...dossier,
    aim: seat.played && !isLead ? (dossier.threat?.brief ?? "") : "",
    isLead,
    showsPast: !seat.played && (room === "cramped" || isCrowd(seat.staredown)),
    choices: seat.played ? choicesView(seat) : null,
    extras: isRoomy ? extrasView(seat) : null,
    absence: showsGmTools() ? absenceNote(seat.who) : "",
    landed: showsGmTools() ? landedButton(seat, seat.who) : null,
    fold: hasFold ? foldOf(seat, isRoomy, fields) : null,
  };
}

function extrasView(seat: Seat): Extras {
  return { key: `${seat.key}.account`, account: accountOf(seat), voice: voiceView(seat) };
}

function accountOf(seat: Seat): string[] {
  const { staredown, own } = seat;
  const { phase, participants } = staredown;
  if (phase.kind === "holdFire") {
    const order = Object.entries(phase.defences).toSorted(([, a], [, b]) => b - a);
    const defences = order.map(([id, defence]) => t("Panel.defenceOf", { name: nameIn(participants, id), defence }));
    return [t("Panel.defences", { defences: listed(defences) })];
  }
  const account = own?.accounts.at(-1);
  if (!account) return [partsOf(seat), ...(seat.played ? [t("Panel.howItGoes")] : [])];
  return accountText(account, participants);
}

function partsOf({ own }: Seat): string {
  const parts = own?.parts.map(([part, points], index) => {
    const sign = index > 0 && points >= 0 ? "+" : "";
    return `${t(`Panel.Part.${part}`)} ${sign}${points}`;
  });
  return parts ? t("Panel.madeOf", { parts: inCommas(parts) }) : "";
}

function foldOf(seat: Seat, isRoomy: boolean, fields: Fields): Fold {
  const { who, at, mine, played } = seat;
  const key = `${seat.key}.more`;
  const title = t(played ? "Panel.more" : mine ? "Panel.overrule" : "Panel.actFor", { name: who.name });
  if (!isUnfolded(seat, key)) return { key, title, contents: null };
  const on = !who.choosesThreat;
  // Before the first reveal, the account says what their Defence is made of.
  const hasAccount = Boolean(seat.own?.accounts.length);
  const contents = {
    parts: hasAccount ? partsOf(seat) : "",
    choices: played ? null : choicesView(seat),
    extras: isRoomy ? null : extrasView(seat),
    hunch: hunchInFull(seat),
    hunches: Object.values(hunchButtons(seat)),
    demand: { name: `${seat.key}.demand`, words: demandOf(seat.staredown, who.side), most: LIMITS.lineLength },
    buy: buyButton(seat),
    ask: tool(seat.key, "ask", { kind: "chooseThreats", ...at, who: who.id, on }, { pressed: !on }),
    gm: showsGmTools() ? gmSeatTools(seat, fields) : null,
  };
  return { key, title, contents };
}

function buyButton({ staredown, at, who, key }: Seat): Button | null {
  const figure = world.figure(who.uuid);
  if (!figure?.stats) return null;
  const command = { kind: "buyLeverage", combat: at.combat, staredown: at.staredown, who: who.id } as const;
  const looks = { refusal: barToBuying(staredown, who, figure), hint: t("Talk.buyHint") };
  return button(`${key}.buy`, t("Talk.buy"), command, looks);
}

function gmSeatTools({ staredown, at, who, key, own, mine }: Seat, fields: Fields): GmSeatTools {
  const about = { ...at, who: who.id };
  const { name, hostage, mayLeave } = who;
  const { imprecise } = who.weapon;
  const side = sideName(who.side, staredown.participants);
  const particulars = {
    side,
    hostage,
    temperament: own?.temperament ?? null,
    lines: own?.lines ?? [],
    isNpc: mine,
    modifier: null,
  };
  const typed = readModifier(fields[`${key}.by`], t("Panel.by"));
  const by = typed.ok ? typed.value : 0;
  const breaks = own !== undefined && own.defence + by <= 0;
  return {
    form: entrantForm(key, particulars, candidates()),
    switches: [
      tool(key, "mayLeave", { kind: "arrange", ...about, mayLeave: !mayLeave }, { pressed: mayLeave }),
      tool(key, "imprecise", { kind: "arrange", ...about, imprecise: !imprecise }, { pressed: imprecise }),
    ],
    adjust: tool(
      key,
      "adjust",
      { kind: "adjust", ...about, by },
      {
        why: typed.ok ? "" : typed.why,
        confirm: breaks ? worded(wordingOf(staredown.stakes, [who]), "Panel.confirmBreak", { name }) : "",
      },
    ),
    remove: tool(key, "remove", { kind: "remove", ...about }, { confirm: t("Panel.confirmRemove", { name }) }),
  };
}

/** For the GM: why someone who is still in may not belong there. It is empty if nothing suggests that. */
function absenceNote(who: Participant): string {
  const absence = world.figure(who.uuid)?.hidden ? "hidden" : who.excused[0];
  return absence ? t(`Absence.${absence}`, { name: who.name }) : "";
}
