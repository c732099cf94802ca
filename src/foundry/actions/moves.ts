import type { Command } from "../../referee/model/commands";
import type { Figure } from "../../referee/model/figure";
import type { Refusal } from "../../referee/model/refusal";
import type { NamedHostage } from "../../referee/model/schemas";
import { ENGAGED_KINDS, type EngagedKind, KINDS, roleOf, type Stance } from "../../rules/exchange/kinds";
import { joinableSides } from "../../rules/exchange/stances";
import { otherSide } from "../../rules/exchange/standing";
import { t } from "../base/i18n";
import { type Button, button } from "../ui/button";
import type { Options } from "./options";
import type { Situation } from "./situation";

export interface Moves {
  readonly joins: readonly Button[];
  readonly fights: readonly Button[];
  /** These stand beside the lists that pick their pair. */
  readonly contest: readonly Button[];
  readonly ask: Button;
  readonly start: Button;
}

/** What `leader` can do to `foes`, with the rest of their group. */
export function movesOf(
  leader: Figure,
  foes: readonly Figure[],
  situation: Situation,
  options: Options,
  hostage: NamedHostage,
): Moves {
  const { aimed, barTo } = situation;
  const [fights, contest]: [Button[], Button[]] = [[], []];
  for (const kind of leader.stats ? ENGAGED_KINDS : []) {
    const row = kind === "contest" ? contest : fights;
    for (const stance of KINDS[kind].roles[0].stances)
      row.push(options.form.guard(fightButton(situation, kind, stance, foes, options)));
    if (KINDS[kind].asks === "evasion") row.push(evadeButton(situation, leader));
  }
  const propose = { kind: "propose", ...aimed, who: leader.uuid, hostage } as const;
  const ask = offer("ask", t("Act.ask"), propose, barTo("start", "stand"));
  const plan = options.planFor("start", "staredown");
  const start = options.form.guard(offer("start", t("Act.start"), { ...propose, plan }, barTo("start", "staredown")));
  return { joins: leader.stats ? joinButtons(situation, options) : [], fights, contest, ask, start };
}

function offer(key: string, label: string, command: Command, refusal?: Refusal | null): Button {
  const lacksTarget = !refusal && "targets" in command && command.targets.length === 0;
  return { ...button(key, label, command, { refusal }), ...(lacksTarget && { why: t("Act.noTarget") }) };
}

function fightButton(
  { who, aimed, answer, barTo }: Situation,
  how: EngagedKind,
  stance: Stance,
  foes: readonly Figure[],
  { planFor, gather, shot }: Options,
): Button {
  const [key, label] = [`${how}.${stance}`, t(`Act.${how}.${stance}`)];
  const plan = planFor(how, stance);
  const { roles } = KINDS[how];
  const lock = answer(how, plan);
  if (lock) return offer(key, label, lock, barTo(how, stance));
  const command = { kind: "engage", ...aimed, how, who, plan, gather, ...(roles[0].shoots && shot) } as const;
  return offer(key, label, command, foes.every(({ stats }) => stats) ? barTo(how, stance) : "needsSheet");
}

/** One for each open exchange in which someone else is already up against the targets. */
function joinButtons({ who, aimed: { waive }, open, barTo }: Situation, { switchedOn }: Options): Button[] {
  return open.flatMap(({ part, on, ours, theirs }) => {
    const side = joinableSides(part).find((one) => otherSide(one) === theirs);
    if (ours !== undefined || side === undefined) return [];
    const label = t(`Act.join.${part.kind}`, { name: part.sides[side].members[0]?.name || t("Told.someone") });
    const refusal = barTo(part.kind, roleOf(part, side).stances[0] ?? "attack");
    return button(
      `join.${on.card}`,
      label,
      { kind: "ally", ...on, side, who, switchedOn, waive },
      { refusal, primary: true },
    );
  });
}

function evadeButton({ aimed: { combat, waive }, state, evading }: Situation, leader: Figure): Button {
  return button(
    "evade",
    t("Act.evade"),
    { kind: "evade", combat, who: leader.uuid, on: !evading, waive },
    { refusal: state.evasionFixed && !waive ? "evasionFixed" : null, pressed: evading },
  );
}
