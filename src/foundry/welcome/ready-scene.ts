import type { Entrant } from "../../referee/model/staredown-commands";
import { STATUSES } from "../../referee/model/statuses";
import { ATTRIBUTES } from "../../rules/character";
import { recordOf } from "../../rules/lists";
import type { Temperament } from "../../rules/staredown/sight";
import type { Stakes } from "../../rules/staredown/stakes";
import { dataOf } from "../data/actors";
import { setStatus } from "../data/status";
import { offersOurActors, packagePath } from "../base/package";
import { valueAt } from "../formula/paths";
import { hostPreset } from "../profile/actor";
import { hostSystem } from "../systems/systems";
import { send } from "../session/send";
import { records } from "../session/session";
import { showTab } from "../ui/sidebar";
import { onBackground, sceneBackground } from "../base/version";

/** An average person's, whom one volley can fell. */
const HIT_POINTS = 12;

type ActorSource = Actor.CreateData & { readonly _id: string; readonly prototypeToken: object };

interface Placed {
  readonly key: string;
  readonly x: number;
  readonly y: number;
  readonly actor: ActorSource;
  /** Only in the module: the same actor with a profile, for a type of the host system's. */
  readonly guest?: ActorSource;
}

interface Role extends Placed, Pick<Entrant, "side" | "demand" | "leverage" | "lines" | "mayLeave"> {
  /** Null for a hero, whom a person plays. */
  readonly temperament: Temperament | null;
  readonly hostage?: string;
}

/** What the build writes to scenes/<id>.json, once for each language. */
interface ReadyScene {
  readonly floor: string;
  readonly stakes: Stakes;
  readonly scene: Scene.CreateData & { readonly _id: string };
  readonly cast: readonly Role[];
  readonly bystanders: readonly Placed[];
}

/** Sets the stage and starts its staredown, or goes back to it if it is running. False if the referee refuses. */
export async function startReadyScene(id: string): Promise<boolean> {
  const response = await fetch(packagePath(`scenes/${id}.json`));
  // The build has checked the file against its schema.
  const versions = (await response.json()) as Partial<Record<string, ReadyScene>> & { en: ReadyScene };
  const { scene: source, floor, stakes, cast, bystanders } = versions[game.i18n.lang] ?? versions.en;
  const scene =
    game.scenes.get(source._id) ??
    (await Scene.implementation.create({ ...source, ...sceneBackground(floor), active: false }, { keepId: true }));
  if (!scene) throw new Error(`Foundry did not create the scene "${id}".`);

  const running = scene.tokens.map(({ uuid }) => records().staredownOf(uuid)).find(Boolean);
  if (running) {
    await show(scene);
    await game.combats.get(running.combat)?.activate();
    return true;
  }
  const uuidOf = await placeTokens(scene, [...cast, ...bystanders].map(forThisWorld));
  await show(scene);
  const entrants = cast.map(({ key, x, y, actor, guest, hostage, ...part }): Entrant => ({
    ...part,
    uuid: uuidOf(key),
    hostage: hostage ? { uuid: uuidOf(hostage) } : null,
  }));
  return (await send({ kind: "start", combat: null, entrants, stakes, hunches: true })).ok;
}

/** Activating a scene starts to draw it, and Foundry refuses with a warning to view one while it draws. */
async function show(scene: Scene): Promise<void> {
  if (!scene.active) await scene.activate();
  else if (!scene.isView) await scene.view();
  showTab(ui.combat);
}

/** Other systems expect their own data on every actor. Simple Worldbuilding is the one that is known not to mind ours. */
function forThisWorld(figure: Placed): Placed {
  if (!figure.guest || offersOurActors()) return figure;
  // A module's types have a dot in their name.
  const types = game.documentTypes.Actor.filter((type) => type !== "base" && !type.includes("."));
  const type = (["npc", "character"] as const).find((usual) => types.includes(usual)) ?? types[0] ?? "base";
  return { ...figure, actor: { ...figure.guest, type } };
}

/** The tokens are new and unlinked, so nobody carries a wound from one scene, or one attempt, into the next. */
async function placeTokens(scene: Scene, figures: readonly Placed[]): Promise<(key: string) => string> {
  const missing = figures.filter(({ actor }) => !game.actors.has(actor._id));
  await Actor.implementation.createDocuments(
    missing.map(({ actor }) => actor),
    { ...hostSystem().quietly, keepId: true },
  );
  for (const { actor } of figures) await giveHitPoints(game.actors.get(actor._id));
  const tokenOf = ({ actor }: Placed): TokenDocument[] => scene.tokens.filter(({ actorId }) => actorId === actor._id);
  await clearAway(scene, figures.flatMap(tokenOf));
  await scene.createEmbeddedDocuments("Token", figures.map(freshToken));
  for (const { actor } of figures.flatMap(tokenOf)) {
    // An unlinked token inherits its actor's statuses too.
    if (actor) for (const status of STATUSES) await setStatus(actor, status, false);
  }
  return (wanted) => figures.filter(({ key }) => key === wanted).flatMap(tokenOf)[0]?.uuid ?? "";
}

/** In many systems a new actor has none, and the first volley that a GM tries would do nothing. */
async function giveHitPoints(actor: Actor | undefined): Promise<void> {
  const bar = hostPreset().rows.hitPoints?.slice("@".length);
  if (!actor || dataOf(actor) || !bar) return;
  if (["value", "max"].every((end) => Number(valueAt(`${bar}.${end}`, actor)) > 0)) return;
  const full = foundry.utils.expandObject({ [bar]: { value: HIT_POINTS, max: HIT_POINTS } });
  await actor.update({ system: foundry.utils.mergeObject(full, hostSystem().averagePerson ?? {}) });
}

/** The last attempt's tokens go, and with them the encounter that held nobody else. */
async function clearAway(scene: Scene, tokens: readonly TokenDocument[]): Promise<void> {
  const ids = tokens.flatMap(({ id }) => id ?? []);
  const isLeaving = ({ sceneId, tokenId }: Combatant): boolean => sceneId === scene.id && ids.includes(tokenId ?? "");
  const spent = game.combats.filter(({ combatants }) => combatants.size > 0 && combatants.contents.every(isLeaving));
  for (const combat of spent) await combat.delete();
  await scene.deleteEmbeddedDocuments("Token", ids);
}

/** An unlinked token shows whatever its actor has, unless it says otherwise. */
function freshToken({ actor, x, y }: Placed): TokenDocument.CreateData {
  const inWorld = game.actors.get(actor._id);
  const unhurt = { tokenJournal: { "000001a": { set: { lost: recordOf(ATTRIBUTES, () => 0), lethal: 0, stun: 0 } } } };
  const delta = inWorld && dataOf(inWorld) ? { system: unhurt } : {};
  return { ...actor.prototypeToken, ...onBackground(), actorId: actor._id, actorLink: false, x, y, delta };
}
