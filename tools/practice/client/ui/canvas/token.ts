import { VideoHelper } from "../../video";
import { asText, getProperty } from "../../../common/objects";
import type { Actor } from "../../documents/actor";
import type { TokenDocument } from "../../documents/token";
import type { User } from "../../documents/user";
import { game } from "../../game";
import { Hooks } from "../../hooks";
import { h } from "../dom";
import { localize } from "../host";
import { canvas, scaled } from "./canvas";
import { testCollision, type Point } from "./geometry";

export function statusIcons(actor: Actor | null | undefined): { name: string; img: string }[] {
  const effects = actor?.effects.filter((effect) => effect.statuses.size > 0 && !effect.disabled) ?? [];
  return effects.map((effect) => ({ name: localize(effect.name), img: asText(effect.img) }));
}

const FOR_OWNERS = [10, 20, 40];
const FOR_ANYONE = [30, 50];

export class Token {
  readonly element = h("div", { class: "placeable-token", role: "button", tabindex: 0 });
  readonly targeted = new Set<User>();
  readonly #body = this.element.appendChild(h("div", { class: "layer" }));
  readonly #statuses = this.element.appendChild(h("div", { class: "statuses" }));
  readonly #bars = this.element.appendChild(h("div", { class: "layer" }));

  constructor(readonly document: TokenDocument) {
    this.element.dataset.tokenId = this.id;
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get scene(): unknown {
    return this.document.parent;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get x(): number {
    return this.document.x;
  }
  get y(): number {
    return this.document.y;
  }
  get w(): number {
    return this.document.width * (canvas.grid?.size ?? 0);
  }
  get h(): number {
    return this.document.height * (canvas.grid?.size ?? 0);
  }
  get center(): Point {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }
  /** Light and range are not modelled. A player whose tokens have sight sees whatever no wall hides from one of them. */
  get visible(): boolean {
    if (game.user.isGM) return true;
    if (this.document.hidden) return false;
    if (this.isOwner || !canvas.scene?.walls.size) return true;
    const eyes = canvas.tokens?.ownedTokens.filter(({ document }) => getProperty(document, "sight.enabled")) ?? [];
    const sees = ({ center }: Token): boolean =>
      !testCollision(canvas.scene, center, this.center, { type: "sight", mode: "any" });
    return eyes.length === 0 || !canvas.scene.tokenVision || eyes.some(sees);
  }
  get isVisible(): boolean {
    return this.visible;
  }
  get controlled(): boolean {
    return canvas.tokens?.selection.has(this) ?? false;
  }
  get isTargeted(): boolean {
    return this.targeted.has(game.user);
  }
  get combatant(): unknown {
    return this.document.combatant;
  }
  get inCombat(): boolean {
    return Boolean(this.combatant);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens?.controlled ?? []) if (other !== this) other.release();
    if (this.controlled || !this.isOwner || !this.visible) return this.controlled;
    canvas.tokens?.selection.add(this);
    this.refresh();
    return Hooks.callAll("controlToken", this, true);
  }

  release(): boolean {
    if (!canvas.tokens?.selection.delete(this)) return true;
    if (canvas.hud?.token.object === this) void canvas.hud.token.close();
    this.refresh();
    return Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (targeted) canvas.tokens?.setTargets([this.id], { mode: releaseOthers ? "replace" : "acquire" });
    else canvas.tokens?.setTargets(releaseOthers ? [] : [this.id], { mode: releaseOthers ? "replace" : "release" });
  }

  _updateTarget(targeted: boolean, user: User): void {
    if (targeted === this.targeted.has(user)) return;
    this.targeted[targeted ? "add" : "delete"](user);
    user.targets[targeted ? "add" : "delete"](this);
    this.refresh();
    Hooks.callAll("targetToken", user, this, targeted);
  }

  #bar(name: string): HTMLElement | null {
    const mode = this.document.displayBars;
    if (!FOR_ANYONE.includes(mode) && !(this.isOwner && FOR_OWNERS.includes(mode))) return null;
    const { value = 0, max = 0 } = this.document.getBarAttribute(name) ?? {};
    const share = value / max;
    return Number.isFinite(share) ? h("div", { class: `bar ${name}`, style: `--share: ${share * 100}%` }) : null;
  }

  drawEffects(): Promise<this> {
    const icons = statusIcons(this.actor).map(({ name, img }) => h("img", { src: img, alt: name }));
    redraw(this.#statuses, icons);
    return Promise.resolve(this);
  }

  drawBars(): void {
    const bars = ["bar1", "bar2"].flatMap((name) => this.#bar(name) ?? []);
    redraw(this.#bars, bars);
  }

  refresh(): this {
    const { element, document } = this;
    Object.assign(element.style, {
      left: scaled(this.x),
      top: scaled(this.y),
      width: scaled(this.w),
      height: scaled(this.h),
    });
    Object.assign(element, { hidden: !this.visible, ariaLabel: this.name, ariaPressed: String(this.controlled) });
    element.classList.toggle("controlled", this.controlled);
    element.classList.toggle("targeted", this.isTargeted);
    element.classList.toggle("concealed", document.hidden);
    element.classList.toggle("turn-marker", game.combat?.started === true && game.combat.combatant?.token === document);
    const watchers = [...this.targeted].filter((user) => user !== game.user);
    const { src } = document.texture;
    const drawn = h(
      "div",
      {},
      VideoHelper.hasVideoExtension(src) ? h("video", { src, muted: true }) : h("img", { src, alt: "" }),
      h(
        "div",
        { class: "watchers" },
        ...watchers.map((user) => h("span", { style: `background: ${userColour(user)}` })),
      ),
      h("span", { class: "nameplate" }, this.name),
    );
    redraw(this.#body, [...drawn.children]);
    void this.drawEffects();
    this.drawBars();
    Hooks.callAll("refreshToken", this, {});
    return this;
  }
}

function redraw(layer: HTMLElement, parts: readonly Element[]): void {
  if (parts.map(({ outerHTML }) => outerHTML).join("") !== layer.innerHTML) layer.replaceChildren(...parts);
}

export function userColour(user: User): string {
  const index = game.users.contents.indexOf(user);
  return asText(getProperty(user._source, "color")) || `hsl(${40 + index * 95} 65% 60%)`;
}
