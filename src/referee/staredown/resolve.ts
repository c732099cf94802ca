import { roll2d6 } from "../../rules/dice";
import { pick } from "../../rules/lists";
import type { Turn } from "../../rules/staredown/actions";
import { resolveTurn, type TurnResult } from "../../rules/staredown/turn";
import { revealedDefences } from "../../rules/staredown/volley";
import { combatById } from "../model/combats";
import { remember } from "./course";
import { type StaredownDraft, markSurrendered, reportOn, secretOf, takeMoments } from "./draft";
import { enterPhase, openTurn } from "./phases";
import { isRunning, type Participant, type PastTurn, present, type Revealed, revealOf } from "../model/staredown";

/** The turn as the rules take it. */
export function rulesTurn(draft: StaredownDraft, revealed: Revealed): Turn {
  const participants = present(draft.staredown).map(({ id, side, weapon: { imprecise }, hostage }) => {
    const { defence, ceiling, nerve } = secretOf(draft, id);
    return { id, side, defence, ceiling, mentalStrength: nerve.mentalStrength, imprecise, hostage: hostage?.name };
  });
  return { participants, ...revealOf(revealed) };
}

/** Rolls the turn, records it, posts its card, and opens the next one or ends the staredown. */
export function resolve(draft: StaredownDraft, revealed: Revealed): void {
  const { staredown, context } = draft;
  const cast = present(staredown);
  const turn = rulesTurn(draft, revealed);
  const armour = staredown.phase.kind === "holdFire" ? staredown.phase.armour : {};
  const wantToHold = cast
    .map(({ id }) => id)
    .filter((id) => {
      const { choice } = secretOf(draft, id);
      return choice?.kind === "holdFire" && choice.hold;
    });
  const result = resolveTurn(turn, wantToHold, () => roll2d6(context.die), staredown.tuning);
  // Someone removed since the reveal is not on the card, so nothing on it may name them.
  const ofCast = <Value>(byId: Record<string, Value>): Record<string, Value> =>
    pick(byId, (id) => cast.some((who) => who.id === id));
  const past: PastTurn = {
    id: context.newId(),
    turn: staredown.turn,
    threats: ofCast(revealed.threats),
    actions: ofCast(revealed.actions),
    lines: ofCast(revealed.lines),
    remarks: ofCast(revealed.remarks),
    tells: ofCast(revealed.tells),
    tellLines: ofCast(revealed.tellLines),
    leverage: [...result.spent],
    spent: {},
    roundBefore: staredown.lastRound,
    actedFor: staredown.actedFor,
    broken: [...result.broken],
    volley:
      result.kind === "volley"
        ? {
            defences: revealedDefences(turn),
            heldFire: [...result.heldFire],
            waves: result.waves.map((wave) => [...wave]),
          }
        : null,
  };

  remember(draft, past);
  for (const who of cast) {
    logTurn(draft, who, past.id, result);
    who.tell = null;
    const spent = result.spent.includes(who.id) && who.leverage.shift();
    if (spent) past.spent[who.id] = spent;
    const how = (["left", "yielded", "broken"] as const).find((list) => result[list].includes(who.id));
    if (how) who.out = { how, turn: past.turn };
    if (how && how !== "left") markSurrendered(draft, who, true);
  }
  staredown.interruption = null;
  staredown.restorePoints = [];
  staredown.offer = null;
  if (past.volley) enterPhase(draft, { kind: "ended", by: "volley" });
  else openTurn(draft, past.turn + 1);
  const round = combatById(context.world, draft.combat)?.round ?? 0;
  staredown.lastRound = isRunning(staredown) ? Math.max(round, staredown.lastRound) : round;
  const report = reportOn(draft, cast, takeMoments(draft));
  context.followUp({ kind: "post", report: { kind: "turn", ...report, turn: past, armour } }, past.id);
}

function logTurn(draft: StaredownDraft, who: Participant, id: string, result: TurnResult): void {
  const secret = secretOf(draft, who.id);
  const manoeuvre = result.kind === "manoeuvres" ? result.results[who.id] : undefined;
  const holdRoll = result.kind === "volley" ? result.holdRolls[who.id] : undefined;
  secret.log.push({
    id,
    before: { defence: secret.defence, ceiling: secret.ceiling },
    manoeuvre: manoeuvre ? { ...manoeuvre, dice: [...manoeuvre.dice] } : null,
    holdRoll: holdRoll ? { ...holdRoll, dice: [...holdRoll.dice] } : null,
  });
  secret.defence = manoeuvre?.defence ?? secret.defence;
}
