import assert from "node:assert/strict";
import { conditionOf } from "../../src/referee/model/vitals";
import { CAST } from "./cast";
import type { Actor, Change, Documents } from "./documents";
import type { Server } from "./server";
import type { Witness } from "./witness";

/** What people do in Foundry itself, past all of our commands. */
export class Outside {
  /** Actors whose wounds have put them out of the fight. */
  readonly #takenOut = new Set<string>();
  readonly #marked = new Set<string>();

  constructor(private readonly server: Server) {
    const { actors } = server.documents;
    actors.listeners.push((id) => {
      const stats = actors.get(id)?.stats;
      if (stats && Object.values(conditionOf(stats.full, stats.vitals)).includes(true)) this.#takenOut.add(id);
    });
  }

  /** An encounter from another evening, which nobody ended. */
  leaveOldEncounter(): void {
    const members = Object.keys(CAST).filter(() => this.server.chance.oneIn(2));
    this.server.documents.combats.set("oldEncounter0000", { round: 7, members, text: null });
  }

  act(user: { readonly id: string; readonly gm: boolean }): void {
    const { chance } = this.server;
    const own = Object.keys(CAST).filter((uuid) => user.gm || CAST[uuid]?.owners?.includes(user.id));
    const uuid = chance.pick(own);
    if (!uuid) return;
    const ofAnyOwner = [toggleCombat, toggleCombat, toggleUnconscious, toggleUnconscious, editSheet(chance.below(14))];
    const deed = chance.oneIn(8)
      ? deleteToken
      : chance.pick(user.gm ? [...ofAnyOwner, toggleHidden, toggleHidden] : ofAnyOwner);
    if (!deed) return;
    if (deed === toggleUnconscious) this.#marked.add(uuid);
    this.server.change((all) => deed(all, uuid));
  }

  /** Hidden tokens are shown, and marks made by hand go back to what the sheets say. */
  tidy(): void {
    this.server.change((all) => {
      for (const uuid of all.tokens.keys()) all.update("tokens", uuid, { hidden: false });
    });
    for (const uuid of this.#marked) this.server.change(markAsSheetSays(uuid));
  }

  /** Only a card's injury or a GM's command takes someone out, whoever edits their token or sheet. */
  audit({ records, sent, followUps }: Witness): void {
    const orders = [...[...sent.values()].flatMap(({ command, saved }) => (saved ? [command] : [])), ...followUps];
    for (const { participants, id } of records.encounters().flatMap(({ body }) => body.staredowns)) {
      const own = orders.filter((order) => "staredown" in order && order.staredown === id);
      for (const { id: who, person, firstTurn } of participants.filter(({ out }) => out?.how === "removed")) {
        // Stepping back takes out whoever joined later.
        const isOrdered = own.some((order) =>
          order.kind === "remove" ? order.who === who : order.kind === "stepBack" && firstTurn > 1,
        );
        assert(
          isOrdered || this.#takenOut.has(person),
          `${person} got out of a staredown with no card's or GM's word.`,
        );
      }
    }
  }
}

type Deed = (all: Documents, uuid: string) => void;

const actorOf = (uuid: string): string => `Actor.${uuid}`;

const deleteToken: Deed = ({ tokens }, uuid) => void tokens.delete(uuid);

const toggleHidden: Deed = (all, uuid) => all.update("tokens", uuid, { hidden: !all.tokens.get(uuid)?.hidden });

const toggleCombat: Deed = (all, uuid) => {
  const [id, combat] = [...all.combats].at(-1) ?? [];
  if (!id || !combat) return;
  const others = combat.members.filter((member) => member !== uuid);
  all.update("combats", id, { members: others.length < combat.members.length ? others : [...others, uuid] });
};

const toggleUnconscious: Deed = (all, uuid) => {
  const actor = all.actors.get(actorOf(uuid));
  if (actor) all.update("actors", actorOf(uuid), { statuses: withStunned(actor, !actor.statuses.includes("stunned")) });
};

/** Sets the wounds on another system's sheet. Those on ours are audited against the cards, so there it sets the armour. */
function editSheet(value: number): Deed {
  return (all, uuid) => {
    const { nerve, stats } = all.actors.get(actorOf(uuid)) ?? {};
    if (stats) all.update("actors", actorOf(uuid), { stats: { ...stats, armour: value % 4 } });
    else if (nerve) all.update("actors", actorOf(uuid), { nerve: { ...nerve, woundLines: value } });
  };
}

function markAsSheetSays(uuid: string): Change {
  return (all) => {
    const actor = all.actors.get(actorOf(uuid));
    if (!actor) return;
    const stunned = actor.stats ? conditionOf(actor.stats.full, actor.stats.vitals).stunned : false;
    all.update("actors", actorOf(uuid), { statuses: withStunned(actor, stunned) });
  };
}

function withStunned({ statuses }: Actor, stunned: boolean): Actor["statuses"] {
  const others = statuses.filter((status) => status !== "stunned");
  return stunned ? [...others, "stunned"] : others;
}
