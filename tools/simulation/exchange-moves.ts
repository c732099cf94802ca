import { canBeUndone, isRolled, type Part, type Plan, type RolledPart } from "../../src/referee/model/card";
import { keptOf } from "../../src/referee/storage/round-queries";
import { membersOf } from "../../src/rules/exchange/exchange";
import { ENGAGED_KINDS, roleOf } from "../../src/rules/exchange/kinds";
import { upshotOf } from "../../src/rules/exchange/outcome";
import { NO_LOSS, totalOf } from "../../src/rules/injury";
import { usefulPoints } from "../../src/rules/exchange/story-points";
import type { Bot, Move } from "./bot";
import { CAST } from "./cast";

const CARDS_IN_SIGHT = 4;

interface On {
  readonly card: string;
  readonly part: number;
  readonly phase: string;
}

export function openingMoves(bot: Bot): Move[] {
  const { chance } = bot;
  const own = bot.free.filter((uuid) => bot.owns(uuid));
  const [who] = own;
  const target = chance.pick(Object.keys(CAST).filter((uuid) => uuid !== who));
  if (!who || !target) return [];
  const aimed = { combat: null, targets: [target] };
  const how = bot.oneOf("melee", "shot", ...ENGAGED_KINDS);
  const group = own.slice(0, bot.oneOf(1, 1, 2));
  const plan = planFor(bot, { kind: how }, 0);
  const extraDice = chance.oneIn(3);
  return [
    [12, { kind: "engage", ...aimed, how, who: group, plan, gather: chance.oneIn(5) }],
    [4, { kind: "propose", ...aimed, who, plan: bot.oneOf(undefined, { stance: "staredown", extraDice }) }],
    [2, { kind: "test", who, using: ["resolve", "survival"], extraDice, visibility: "public" }],
    [bot.isGm ? 2 : 0, { kind: "call", who: [who, target], using: ["awareness", "resolve"], hidden: chance.oneIn(2) }],
    [bot.isGm ? 1 : 0, { kind: "harm", who: [who, target], damage: bot.oneOf("3", "1d6", "S") }],
    // Only two are ever healed, so that the sheets of the rest must match their cards to the point.
    [bot.isGm ? 1 : 0, { kind: "heal", who: [bot.oneOf("ruth", "guard")], points: 3, wakes: chance.oneIn(2) }],
    [2, { kind: "evade", combat: null, who, on: !chance.oneIn(3) }],
    [1, { kind: "intend", combat: null, who, intent: bot.oneOf("talk", "move", "do", "fight") }],
    [1, { kind: "takeCover", combat: null, who, cover: bot.oneOf(0, 2, 4) }],
  ];
}

export function cardMoves(bot: Bot): Move[] {
  const { views } = bot.browser.tab;
  const cards = views.records
    .cards()
    .filter(({ body }) => body.parts.length > 0)
    .slice(-CARDS_IN_SIGHT);
  return cards.flatMap(({ id, body }) => {
    // Drawing a card asks for its private view.
    views.privateView({ kind: "card", id });
    const onCard: Move[] = [
      [body.combat && bot.isGm ? 1 : 0, { kind: "keepCards", combat: body.combat ?? "", cards: [keptOf(id, body)] }],
      [body.call && bot.isGm ? 6 : 0, { kind: "rollForRest", card: id }],
      [body.call?.hidden && bot.isGm ? 15 : 0, { kind: "showDifficulty", card: id }],
    ];
    const onParts = body.parts.flatMap((part, index): Move[] => {
      const on = { card: id, part: index, phase: part.phase };
      const moves = isRolled(part) ? afterTheRoll(bot, on, part) : beforeTheRoll(bot, on, part);
      return bot.isGm && part.status !== "void" ? [...moves, [1, { kind: "void", card: id }]] : moves;
    });
    return [...onCard, ...onParts];
  });
}

function beforeTheRoll(bot: Bot, on: On, part: Part): Move[] {
  const { chance } = bot;
  const animal = part.kind === "start" && part.start.animal;
  if (part.status === "checks" && bot.isGm) {
    return [[30, { kind: "rule", ...on, unmet: chance.oneIn(5) ? ["reach"] : [], animal }]];
  }
  if (part.status !== "open") return [];
  const ally = bot.free.find((uuid) => bot.owns(uuid));
  const mine = ([0, 1] as const).filter((side) => part.sides[side].members.some(({ id }) => bot.owns(id)));
  if (part.kind === "called") return [[mine.length * 20, { kind: "answerCall", ...on, extraDice: chance.oneIn(4) }]];
  return [
    ...mine.map((side): Move => [
      part.sides[side].locked ? 1 : 25,
      { kind: "lock", ...on, side, plan: planFor(bot, part, side) },
    ]),
    [ally ? 4 : 0, { kind: "ally", ...on, side: bot.oneOf(0, 1), who: [ally ?? ""] }],
    [part.gathering && mine[0] === 0 ? 20 : 0, { kind: "roll", ...on }],
    [animal && mine[0] === 0 ? 20 : 0, { kind: "animalRoll", ...on }],
    [bot.isGm ? 4 : 0, { kind: "lookAtStances", ...on }],
  ];
}

function afterTheRoll(bot: Bot, on: On, part: RolledPart): Move[] {
  const { chance, isGm } = bot;
  const members = membersOf(part).map(({ id }) => id);
  const waiting = part.status === "waiting";
  const moves = members
    .filter((who) => bot.owns(who))
    .flatMap((who): Move[] => [
      ...(["shift", "escape"] as const).flatMap((spend): Move[] => {
        const useful = usefulPoints(part, who, spend);
        if (typeof useful !== "number" || part.status === "settled") return [];
        return [[waiting ? 15 : 2, { kind: "spend", ...on, who, spend, points: 1 + chance.below(useful) }]];
      }),
      [waiting && !part.passed.includes(who) ? 10 : 0, { kind: "pass", ...on, who: [who] }],
      [members.length > 2 ? 12 : 2, { kind: "aim", ...on, victim: chance.pick(members) ?? who }],
      [upshotOf(part) === "advantage" ? 10 : 0, { kind: "advantage", ...on, choice: bot.oneOf("edge", "breakAway") }],
      [
        part.injury?.victim === who ? 8 : 0,
        { kind: "spread", ...on, lost: { ...NO_LOSS, presence: totalOf(part.injury?.lost ?? NO_LOSS) } },
      ],
    ]);
  if (!isGm) return moves;
  return [
    ...moves,
    [waiting || part.status === "undone" ? 8 : 0, { kind: "close", ...on }],
    [canBeUndone(part) ? 5 : 0, { kind: "undo", ...on }],
    [1, { kind: "correct", ...on, modifiers: [4, -2], cover: 4 }],
    [1, { kind: "correct", ...on, harm: 7 }],
    [1, { kind: "correct", ...on, difficulty: 9 }],
    [1, { kind: "correct", ...on, standing: { winner: 0, degree: 3 } }],
  ];
}

function planFor(bot: Bot, { kind }: Pick<Part, "kind">, side: 0 | 1): Plan {
  const stance = bot.chance.pick(roleOf({ kind }, side).stances) ?? "attack";
  return {
    stance,
    trick: stance === "trick" ? bot.oneOf("disarm", "grapple", "trip") : undefined,
    extraDice: bot.chance.oneIn(6),
  };
}
