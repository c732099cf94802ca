import type { Participant, Staredown } from "../../../referee/model/staredown";
import type { Offer } from "../../../referee/model/staredown-moments";
import { barToAnswering, barToLanding, lineIdOf } from "../../../referee/model/staredown-talk";
import { yetToAccept } from "../../../referee/model/staredown-questions";
import { labelled, t } from "../../base/i18n";
import { type Button, button } from "../../ui/button";
import { isAside, lineOf, nameIn } from "../../words/lines";
import { type MomentWords, momentWords } from "../../words/moments";
import { isUnfolded, type Seating } from "../seats/seats";
import { showsGmTools } from "../../base/own-screen";

/** What has been heard is shown whole, so it is the number of lines that gives way to keep the window on the screen. */
const ROWS = 5;
const LETTERS_IN_ROW = 80;

/** The view model of the "staredown/script" partial. */
export interface ScriptView {
  readonly offer: OfferView | null;
  /** Oldest first. */
  readonly latest: readonly Heard[];
  /** Those that have no room. Their `lines` are left out while they are folded away. */
  readonly earlier: { readonly key: string; readonly lines: readonly Heard[] } | null;
}

interface Heard extends MomentWords {
  readonly key: string;
  /** The GM's "That landed". */
  readonly landed: Button | null;
}

interface OfferView {
  readonly heading: string;
  readonly terms: string;
  readonly awaited: string;
  readonly answers: readonly Button[];
}

export function scriptView(seating: Seating): ScriptView {
  const { id, offer } = seating.staredown;
  const heard = heardIn(seating);
  const rowsOf = (words: string): number => Math.ceil(words.length / LETTERS_IN_ROW);
  let room = ROWS - (offer ? rowsOf(offer.terms) + 2 : 0);
  const lastLeftOut = heard.findLastIndex(({ text, speech }) => (room -= rowsOf(text + speech)) < 0);
  const offerIsLatest = offer !== null && seating.staredown.moments.at(-1)?.kind === "offer";
  const first = Math.min(lastLeftOut + 1, heard.length - (offerIsLatest ? 0 : 1));
  const key = `${id}.earlier`;
  return {
    offer: offer && offerView(seating, offer),
    latest: heard.slice(first),
    earlier: first > 0 ? { key, lines: isUnfolded(seating, key) ? heard.slice(0, first) : [] } : null,
  };
}

/** Gives leverage for a line that was typed, or with no `line`, for one that was spoken aloud at the table. */
export function landedButton(
  { staredown, at }: Pick<Seating, "staredown" | "at">,
  who: Participant,
  line?: string,
): Button {
  const command = { kind: "giveLeverage", combat: at.combat, staredown: at.staredown, who: who.id, line } as const;
  const looks = { refusal: barToLanding(staredown, who, line), hint: t("Talk.landedHint", { name: who.name }) };
  return button(`${staredown.id}.${line ?? who.id}.landed`, t("Talk.landed"), command, looks);
}

/** Last turn's talk, the lines that were spoken at its reveal, and this turn's talk. */
function heardIn(seating: Seating): Heard[] {
  const { lastMoments, moments, participants, offer } = seating.staredown;
  const landed = (speaker: string, line: string): Button | null => {
    const who = participants.find(({ id }) => id === speaker);
    const offered = who && showsGmTools() ? landedButton(seating, who, line) : null;
    return offered?.why ? null : offered;
  };
  const onTheTable = offer && moments.findLast(({ kind }) => kind === "offer");
  const told = (some: Staredown["moments"]): Heard[] =>
    some
      .filter((moment) => moment !== onTheTable)
      .map((moment) => ({
        key: moment.id,
        ...momentWords(moment),
        landed: moment.kind === "line" ? landed(moment.who.id, moment.id) : null,
      }));
  const last = seating.staredown.history.at(-1);
  const revealed = participants.flatMap(({ id, name }): Heard | [] => {
    const line = last && lineOf(last, id, participants);
    if (!last || !line) return [];
    const key = lineIdOf(last, id);
    if (isAside(last, id)) return { key, text: labelled(name, line), speech: "", landed: null };
    return { key, text: t("Talk.says", { name }), speech: line, landed: landed(id, key) };
  });
  return [...told(lastMoments), ...revealed, ...told(moments)];
}

function offerView({ staredown, at, seats }: Seating, offer: Offer): OfferView {
  const awaited = yetToAccept(staredown);
  const mine = seats.filter((seat) => seat.mine && !barToAnswering(staredown, seat.who, false));
  const answer = (who: Participant, accept: boolean, label: string): Button =>
    button(
      `${offer.id}.${who.id}.${accept}`,
      label,
      { kind: "answerOffer", combat: at.combat, staredown: at.staredown, who: who.id, offer: offer.id, accept },
      { primary: accept },
    );
  const accepting = mine.filter(({ who }) => awaited.includes(who));
  const accepts = accepting.map(({ who }) =>
    answer(who, true, mine.length > 1 ? t("Talk.acceptFor", { name: who.name }) : t("Talk.accept")),
  );
  // One refusal is enough, whoever gives it.
  const refuser = (mine.find(({ who }) => who.id === offer.by) ?? accepting[0] ?? mine[0])?.who;
  const refusal = refuser && answer(refuser, false, t(refuser.id === offer.by ? "Talk.withdraw" : "Talk.refuse"));
  return {
    heading: t("Talk.offers", { name: nameIn(staredown.participants, offer.by) }),
    terms: offer.terms,
    awaited: t("Talk.toAccept", { names: awaited.map(({ name }) => name) }),
    answers: refusal ? [...accepts, refusal] : accepts,
  };
}
