import { type Card, type EDITS, isRolled, type Part, type RolledPart } from "../../referee/model/card";
import type { OrderOf } from "../../referee/model/commands";
import { valueIn, withAddend } from "../../rules/exchange/addends";
import { roleOf, rulesOf } from "../../rules/exchange/kinds";
import { blowOf, standingOf, TRICK_NEEDS, victimAmong } from "../../rules/exchange/outcome";
import { isPossibleStanding, rollOf } from "../../rules/exchange/roll";
import { NOBODY, otherSide, SIDES, type Standing } from "../../rules/exchange/standing";
import { labelled, t } from "../base/i18n";
import { currentTuning } from "../base/settings";
import type { Form, Option } from "../ui/form";
import { figuresNear } from "./context";
import { degreeKey, namesOf } from "../words/members";
import { choosePair } from "../ui/pair-choice";

type Changes = Pick<OrderOf<"correct">, (typeof EDITS)[number]>;

const STANDINGS: readonly Standing[] = [
  ...[3, 2, 1].map((degree) => ({ winner: 0, degree }) as const),
  NOBODY,
  ...[1, 2, 3].map((degree) => ({ winner: 1, degree }) as const),
];

/** Fills the GM's form, and gives only what they have changed in it, so that the card notes no other edit. */
export function correctionForm(form: Form, card: Card, part: Part, hiddenDifficulty?: number): Changes {
  if (!isRolled(part)) return card.call ? difficulty(form, part, hiddenDifficulty) : {};
  const isByDice = rulesOf(part).decidedBy !== "certainty";
  return {
    ...(isByDice && {
      ...pairs(form, part),
      ...modifiers(form, part),
      ...difficulty(form, part, hiddenDifficulty),
      ...standing(form, part),
    }),
    ...trick(form, part),
    ...victim(form, card, part),
    ...harm(form, part),
  };
}

function ifChanged<Value>(value: Value, was: Value): Value | undefined {
  return value === was ? undefined : value;
}

function pairs(form: Form, part: RolledPart): Changes {
  const [first = null, second = null] = SIDES.map((side) => {
    const was = rollOf(part, side);
    if (!roleOf(part, side).picksPair || typeof was === "string") return null;
    const name = namesOf(part.sides[side].members);
    const labels = { second: t("Card.skillOf", { name }), attribute: t("Card.attributeOf", { name }) };
    const pair = choosePair(form, `pair${side}`, was, labels);
    return pair[0] === was[0] && pair[1] === was[1] ? null : pair;
  });
  return (first ?? second) ? { pairs: [first, second] } : {};
}

function modifiers(form: Form, part: RolledPart): Changes {
  const was = part.sides.map(({ terms }) => valueIn(terms, "modifier"));
  const [first = 0, second = 0] = SIDES.map((side) => {
    const label = t("Card.modifierOf", { name: namesOf(part.sides[side].members) });
    return rollOf(part, side) === "nothing" ? 0 : form.number(`modifier${side}`, label, was[side]);
  });
  return first === was[0] && second === was[1] ? {} : { modifiers: [first, second] };
}

function difficulty(form: Form, part: Part, hidden?: number): Changes {
  const addends =
    hidden === undefined ? part.sides.flatMap((side) => side.difficulty) : withAddend([], "difficulty", hidden);
  if (addends.length === 0) return {};
  const edit = (key: "cover" | "harder", min?: number): number | undefined =>
    ifChanged(form.number(key, t(`Card.Term.${key}`), valueIn(addends, key), { min }), valueIn(addends, key));
  const was = valueIn(addends, "difficulty");
  const label = t("Card.Term.difficulty");
  // As on the sheet, an empty box means the usual Difficulty.
  const usual = currentTuning().difficulty;
  const entered = form.optionalNumber("difficulty", label, was, { min: 0, placeholder: String(usual) });
  const base = ifChanged(entered ?? usual, was);
  const hasTarget = part.sides[1].members.length > 0;
  return { difficulty: base, ...(hasTarget && { cover: edit("cover", 0), harder: edit("harder") }) };
}

function standing(form: Form, part: RolledPart): Changes {
  const keyOf = ({ winner, degree }: Standing): string => String(winner === 1 ? -degree : degree);
  const labelOf = (one: Standing): string => {
    if (one.winner === null) return t("Card.nobody");
    const rung = t(`Card.Rung.${degreeKey(part, one)}`);
    return rulesOf(part).decidedBy === "difficulty" ? rung : labelled(rung, namesOf(part.sides[one.winner].members));
  };
  const options = STANDINGS.filter((one) => isPossibleStanding(part, one)).map((value) => ({
    key: keyOf(value),
    label: labelOf(value),
    value,
  }));
  const was = part.edits.includes("standing") ? keyOf(part.rolled) : "";
  const byDice: Option<Standing | null> = { key: "", label: t("Card.byDice"), value: null };
  const chosen = form.choice("standing", t("Card.result"), [byDice, ...options], was);
  return (chosen ? keyOf(chosen) : "") === was ? {} : { standing: chosen };
}

function trick(form: Form, part: RolledPart): Changes {
  const plan = part.sides.find((side) => side.plan?.stance === "trick")?.plan;
  if (!plan) return {};
  const { needs = TRICK_NEEDS, harms = false } = plan;
  const rung = (value: 2 | 3): Option<2 | 3> => ({ key: String(value), label: t(`Card.Rung.${value}`), value });
  return {
    needs: ifChanged(form.choice("needs", t("Card.needs"), [rung(2), rung(3)], String(needs)), needs),
    harms: ifChanged(form.tick("harms", t("Card.harms"), harms), harms),
  };
}

function victim(form: Form, card: Card, part: RolledPart): Changes {
  const { winner } = standingOf(part);
  const losers = winner === null ? [] : part.sides[otherSide(winner)].members;
  const strays = rulesOf(part).strays && blowOf(part) ? figuresNear(card, part) : [];
  const [first, ...rest] = [...losers, ...strays.map((figure) => ({ ...figure, id: figure.uuid }))].map((who) => ({
    key: who.id,
    label: namesOf([who]),
    value: who.id,
  }));
  const was = victimAmong(losers, part.victim)?.id;
  if (!first || rest.length === 0) return {};
  return { victim: ifChanged(form.choice("victim", t("Card.victim"), [first, ...rest], was), was) };
}

/** Blanks go back to the weapon. */
function harm(form: Form, part: RolledPart): Changes {
  if (!blowOf(part)) return {};
  const was = part.harmSetByGm ?? null;
  const points = form.optionalNumber("harm", t("Card.damage"), typeof was === "number" ? was : undefined, { min: 0 });
  const fate = form.choice<"lethal" | "stun" | null>(
    "fate",
    t("Card.fate"),
    [
      { key: "", label: t("Card.neither"), value: null },
      { key: "lethal", label: t("Harm.lethal"), value: "lethal" },
      { key: "stun", label: t("Harm.stun"), value: "stun" },
    ],
    String(was),
  );
  // Points typed over a Lethal or a Stun that was set before replace it.
  return { harm: ifChanged(fate === was ? (points ?? fate) : (fate ?? points ?? null), was) };
}
