import { asText, getProperty, type Data } from "../../../common/objects";
import { documentConfig } from "../../config";
import { Actor } from "../../documents/actor";
import type { Scene } from "../../documents/scene";
import type { User } from "../../documents/user";
import { game } from "../../game";
import { Hooks } from "../../hooks";
import { fromUuid } from "../../uuid";
import { closest, h } from "../dom";
import { ui } from "../host";
import { onChange } from "../redraw";
import { DragDrop } from "../ux/drag-drop";
import { TextEditor } from "../ux/text-editor";
import { canvas, scaled, TokenLayer } from "./canvas";
import { Grid, wallEnds } from "./geometry";
import { HeadsUpDisplayContainer } from "./heads-up";
import type { Token } from "./token";
import type { TokenHUD } from "./token-hud";
import { listenToToken } from "./token-input";
import { board, fitScene, scenePoint, stage, startViewport } from "./viewport";

const walls = stage.appendChild(h("div"));

function drawScene(scene: Scene): void {
  const { size, distance } = scene.grid;
  // Coordinates count from the corner of the padding, which is a whole number of squares on each side of the map.
  const padded = (length: number): number => length + 2 * size * Math.ceil((scene.padding * length) / size);
  const [width, height] = [padded(scene.width), padded(scene.height)];
  Object.assign(canvas, { grid: new Grid(scene), dimensions: { size, distance, width, height } });
  const map = asText(getProperty(scene, "levels.0.background.src") ?? getProperty(scene, "background.src"));
  stage.style.cssText = `width: ${scaled(width)}; height: ${scaled(height)}; --cell: ${scaled(size)}`;
  stage.style.setProperty("--map-size", `${scaled(scene.width)} ${scaled(scene.height)}`);
  if (map) stage.style.setProperty("--map", `url("${new URL(map, document.baseURI).href}")`);
  const lines = scene.walls.map((wall) => {
    const [a, b] = wallEnds(wall);
    const shape = `width: ${scaled(Math.hypot(b.x - a.x, b.y - a.y))}; rotate: ${Math.atan2(b.y - a.y, b.x - a.x)}rad`;
    return h("div", { class: "wall", style: `left: ${scaled(a.x)}; top: ${scaled(a.y)}; ${shape}` });
  });
  walls.replaceChildren(...lines);
}

function tokenClass(): typeof Token {
  // A package may have put in a subclass.
  return documentConfig("Token").objectClass as typeof Token;
}

function drawTokens(layer: TokenLayer): void {
  for (const token of layer.placeables) {
    if (canvas.scene?.tokens.get(token.id) === token.document) continue;
    token.release();
    for (const user of token.targeted) token._updateTarget(false, user);
    token.element.remove();
    layer.byId.delete(token.id);
  }
  for (const document of canvas.scene?.tokens.filter(({ id }) => !layer.byId.has(id)) ?? []) {
    const token = new (tokenClass())(document);
    layer.byId.set(token.id, token);
    listenToToken(token);
    stage.append(token.element);
  }
  for (const token of layer.placeables) if (!token.refresh().visible) token.release();
  void layer.hud?.render();
  Hooks.callAll("sightRefresh");
}

function draw(layer: TokenLayer): void {
  const scene = game.scenes.viewed ?? null;
  const changed = scene !== canvas.scene;
  Object.assign(canvas, { scene, ready: scene !== null });
  if (scene) drawScene(scene);
  if (changed) board.replaceChildren(scene ? stage : "There is no active scene.");
  fitScene({ afresh: changed });
  drawTokens(layer);
  if (!changed || !scene) return;
  void canvas.hud?.render({ force: true });
  Hooks.callAll("canvasReady", canvas);
}

async function dropActor(event: DragEvent): Promise<void> {
  const { scene } = canvas;
  const data = TextEditor.getDragEventData(event);
  if (!scene || data.type !== "Actor") return;
  if (!game.user.isGM) return void ui.notifications.warn("You do not have permission to create tokens.");
  const { x, y } = scenePoint({ x: event.clientX, y: event.clientY });
  const snap = (pixels: number): number => Math.floor(pixels / scene.grid.size) * scene.grid.size;
  const place = { x: snap(x), y: snap(y) };
  const dropped = await fromUuid(asText(data.uuid));
  const actor = dropped?.pack ? await documentConfig("Actor").documentClass.create(dropped.toObject()) : dropped;
  if (!(actor instanceof Actor)) return;
  await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(place)).toObject()]);
}

export function startCanvas(): void {
  if (game.settings.get("core", "noCanvas")) return board.append("The game canvas is switched off.");
  const layer = new TokenLayer();
  // A package may put its own subclass here.
  const Hud = documentConfig("Token").hudClass as typeof TokenHUD;
  Object.assign(canvas, { initialized: true, tokens: layer, hud: new HeadsUpDisplayContainer(new Hud()) });
  board.append("There is no active scene.");
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && !closest(event, ".placeable-token, #hud")) layer.releaseAll();
  });
  new DragDrop({ callbacks: { drop: dropActor } }).bind(stage);
  startViewport();

  canvas.draw = async () => draw(layer);
  Hooks.on("viewScene", () => draw(layer));
  onChange(["Scene", "Wall"], () => draw(layer));
  onChange(["Token", "Actor", "ActiveEffect", "Combat", "Combatant"], () => drawTokens(layer));
  Hooks.on("userActivity", (user: User, { targets }: Data) => {
    if (!Array.isArray(targets)) return;
    for (const token of layer.placeables) token._updateTarget(targets.includes(token.id), user);
  });
  draw(layer);
}
