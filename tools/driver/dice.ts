import type { Page } from "playwright-core";
import { seededDie } from "../balance/seeded-die";

/** The little of Foundry that is used in the page. */
declare const CONFIG: { Dice: { randomUniform: () => number } };

/** More than any scene rolls. After these, they come round again. */
const DRAWS = 1000;

/** Makes the dice that this page rolls, public and secret, fall the same way in every run. */
export function seedDice(page: Page, seed: string): Promise<void> {
  const die = seededDie(seed);
  const draws = Array.from({ length: DRAWS }, () => die(2 ** 32) - 1);
  return page.evaluate((all) => {
    let drawn = 0;
    CONFIG.Dice.randomUniform = (): number => (all[drawn++ % all.length] ?? 0) / 2 ** 32;
    // A secret die is a draw of four bytes, which no key, nonce or id is.
    Crypto.prototype.getRandomValues = new Proxy(Crypto.prototype.getRandomValues, {
      apply(draw, _this, [bytes]: [Uint8Array]): Uint8Array {
        if (!(bytes instanceof Uint8Array) || bytes.length !== 4) return Reflect.apply(draw, crypto, [bytes]);
        new DataView(bytes.buffer).setUint32(0, all[drawn++ % all.length] ?? 0);
        return bytes;
      },
    });
  }, draws);
}

/** The faces of the referee's next public dice. Any after these fall as they would have. */
export function loadDice(gm: Page, faces: number[]): Promise<void> {
  return gm.evaluate((left) => {
    const { randomUniform } = CONFIG.Dice;
    CONFIG.Dice.randomUniform = (): number => {
      const face = left.shift();
      return face ? 1 - (face - 0.5) / 6 : randomUniform();
    };
  }, faces);
}

/** The same for secret dice. */
export function loadSecretDice(gm: Page, faces: number[]): Promise<void> {
  return gm.evaluate((left) => {
    crypto.getRandomValues = new Proxy(Crypto.prototype.getRandomValues, {
      apply(draw, _this, [bytes]: [Uint8Array]): Uint8Array {
        const face = bytes.length === 4 && left.shift();
        return face ? Uint8Array.of(0, 0, 0, face - 1) : Reflect.apply(draw, crypto, [bytes]);
      },
    });
  }, faces);
}
