import type { Checks, Part } from "../model/card";
import type { NamedHostage } from "../model/schemas";
import { stillIn } from "../model/staredown";
import type { Context } from "../handling/context";
import type { CardDraft } from "./draft";
import { stillHeld } from "./start-hostage";

export function beginStaredown({ context, card }: CardDraft, { sides }: Part, start: Checks): void {
  start.runsOn = undefined;
  if (start.begun) return;
  start.failed = obstacleTo(context, start, sides);
  if (start.failed) return;
  start.begun = true;
  start.staredown = start.joins?.staredown ?? context.newId();
  const hostageFor = (id: string): NamedHostage =>
    id === sides[0].members[0]?.id && start.hostage ? stillHeld(context, start.hostage) : null;
  if (start.joins) {
    for (const { id } of sides[0].members) {
      const entrant = {
        uuid: id,
        side: sideToJoin(context, id, sides[1].members[0]?.id ?? ""),
        hostage: hostageFor(id),
      };
      context.followUp({ kind: "join", ...start.joins, entrant });
    }
    return;
  }
  const entrants = sides.flatMap(({ members }, index) =>
    members.map(({ id }) => ({ uuid: id, side: String(index + 1), hostage: hostageFor(id) })),
  );
  context.followUp({
    kind: "start",
    id: start.staredown,
    combat: card.combat,
    entrants,
    stakes: start.stakes,
    nextRound: true,
  });
}

/** A win that no longer stands takes its staredown with it, unless a turn has been revealed there. */
export function withdrawStaredown({ context }: CardDraft, { sides }: Part, start: Checks): void {
  start.failed = undefined;
  if (!start.begun) return;
  const uuid = sides[0].members[0]?.id ?? "";
  const { combat, staredown } = context.records.staredownOf(uuid) ?? {};
  const who = staredown?.participants.findLast((one) => one.uuid === uuid);
  const isOurs =
    combat !== undefined && who !== undefined && staredown !== undefined && staredown.id === start.staredown;
  if (!isOurs || staredown.turn > who.firstTurn || staredown.phase.kind === "holdFire") {
    start.runsOn = true;
    return;
  }
  start.begun = false;
  const at = { combat, staredown: staredown.id };
  context.followUp(
    start.joins ? { kind: "remove", ...at, phase: staredown.phase.id, who: who.id } : { kind: "end", ...at },
  );
}

/** What has come between the ruling and the start, so that the card does not announce a staredown that is refused. */
function obstacleTo(context: Context, { joins }: Checks, [initiators, opponents]: Part["sides"]): Checks["failed"] {
  const running = context.records.staredownOf(opponents.members[0]?.id ?? "");
  if (joins && running?.staredown.id !== joins.staredown) return "ended";
  for (const { id } of [...initiators.members, ...(joins ? [] : opponents.members)]) {
    const figure = context.figure(id);
    if (!figure) return "unknownFigure";
    if (figure.hidden) return "hiddenFigure";
    if (figure.defeated) return "defeated";
    if (context.records.staredownOf(id)) return "inStaredown";
  }
  return undefined;
}

/** A player character sides with another who opposes the same opponent, and an NPC likewise. Else they stand alone. */
function sideToJoin(context: Context, newcomer: string, opponent: string): string | undefined {
  const running = context.records.staredownOf(opponent);
  const cast = running ? stillIn(running.staredown) : [];
  const isPlayers = (uuid: string): boolean => Boolean(context.figure(uuid)?.owners.length);
  const opposed = cast.find(({ uuid }) => uuid === opponent)?.side;
  return cast.find(({ uuid, side }) => side !== opposed && isPlayers(uuid) === isPlayers(newcomer))?.side;
}
