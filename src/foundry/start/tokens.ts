import { guard, guarded } from "../base/guard";
import { isSystem } from "../base/package";
import { showNamesakeNumbers } from "../scene/map/numbers";
import { isHeld, untilShown } from "../session/curtain";
import { whenAwake } from "./wake";

export function registerTokenMenu(): void {
  Hooks.on("renderTokenHUD", (hud, menu) => whenAwake(({ addPanel }) => guard("tokenMenu", () => addPanel(hud, menu))));
}

export function registerTokens(): void {
  // By then a host system and other modules have put in their own token classes.
  Hooks.once("setup", guarded("stage", holdTokensBack));
  if (isSystem) Hooks.once("ready", guarded("map", showNamesakeNumbers));
}

/** Foundry draws a token's marks and bars as soon as they change, which may be before the stage has told why. */
function holdTokensBack(): void {
  // The Foundry types hide the constructor of the slot's class.
  const Host = CONFIG.Token.objectClass as typeof foundry.canvas.placeables.Token;
  class StaredownToken extends Host {
    override async drawEffects(): Promise<this> {
      if (!isHeld(this.actor)) return super.drawEffects();
      this.#later(() => void this.drawEffects());
      return this;
    }

    override drawBars(): void {
      if (isHeld(this.actor)) this.#later(() => this.drawBars());
      else super.drawBars();
    }

    #later(draw: () => void): void {
      void untilShown(this.actor).then(() => canvas.tokens?.get(this.id) === this && draw());
    }
  }
  Object.assign(CONFIG.Token, { objectClass: StaredownToken });
}
