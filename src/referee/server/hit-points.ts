import { randomId } from "../ports/chance";
import { type HitPointEffect, lostIn } from "../model/host-hits";
import type { HitPoints, RefereePorts } from "../ports/ports";
import { type HitPointMarks, latestCount, overwrittenCount } from "../ports/hit-point-marks";
import type { Lease } from "./lease";

/** A write that took longer than this may have been waited for by a frozen tab, which has news to catch up on. */
const SLOW_MS = 2000;

interface Victim {
  readonly uuid: string;
  readonly hitPoints: HitPoints;
}

/** Changes the hit points of another system's actors, for one term. Only the host's own method ever writes them. */
export class HostHitPoints {
  /** Each victim's pools as this tab last saw them sound. Unlike a count, this follows the host's own play. */
  readonly #lastSeen = new Map<string, readonly number[]>();

  constructor(
    private readonly ports: RefereePorts,
    private readonly lease: Lease,
  ) {}

  /**
   * The host may change hit points in any way, or not at all, so what was there is noted first. Whoever finds that note
   * without its ending asks the host again only if nothing has moved since.
   */
  async perform(effect: HitPointEffect): Promise<void> {
    const { id, actor: uuid } = effect;
    const hitPoints = this.ports.writer.hitPoints(uuid);
    if (!hitPoints || hitPoints.noted(id).after) return;
    const victim = { uuid, hitPoints };
    const before = hitPoints.noted(id).before ?? [...hitPoints.left()];
    await this.#count(victim, hitPoints.left());
    if (!hitPoints.noted(id).before) await this.#write(() => hitPoints.note(id, { before }));
    do {
      await this.mend(uuid);
      await this.#changeIfUntouched(victim, effect, before);
    } while (overwrittenCount(this.#marks(uuid)));
    const after = [...hitPoints.left()];
    await this.#count(victim, after);
    await this.#write(() => hitPoints.note(id, { after }));
  }

  actorChanged(uuid: string): void {
    const marks = this.#marks(uuid);
    if (!latestCount(marks) || overwrittenCount(marks)) return;
    const pools = this.ports.writer.hitPoints(uuid)?.left();
    if (pools) this.#lastSeen.set(uuid, pools);
  }

  /** Takes back a deposed referee's late write. The GM is told, as a host may have done more than change a number. */
  async mend(uuid: string): Promise<void> {
    const count = overwrittenCount(this.#marks(uuid));
    const hitPoints = count && this.ports.writer.hitPoints(uuid);
    if (!count || !hitPoints) return;
    const victim = { uuid, hitPoints };
    const due = this.#lastSeen.get(uuid) ?? count.pools;
    const isWrong = due.some((points, pool) => points !== hitPoints.left()[pool]);
    const late = this.#lastWrite(uuid);
    if (isWrong) await this.#count(victim, due, count.after);
    for (const [pool, points] of due.entries()) {
      const by = points - (hitPoints.left()[pool] ?? points);
      if (by !== 0) await this.#change(victim, pool, by);
    }
    // There was nothing to change, or the host would not. Asking again would not help.
    if (this.#lastWrite(uuid) === late) await this.#count(victim, hitPoints.left());
    if (isWrong) this.ports.alert("lateHitPoints");
    await this.mend(uuid);
  }

  async #changeIfUntouched(victim: Victim, effect: HitPointEffect, before: readonly number[]): Promise<void> {
    const { damage, undoes } = effect;
    const isUntouched = (pool: number): boolean => victim.hitPoints.left()[pool] === before[pool];
    if (undoes) {
      // A victim with 4 left gets 4 back, however large the hit was.
      const lost = lostIn(victim.hitPoints.noted(undoes)) ?? [];
      for (const [pool, points] of lost.entries()) {
        if (points > 0 && isUntouched(pool)) await this.#change(victim, pool, Math.min(points, damage));
      }
    } else if (damage > 0 && before.every((_, pool) => isUntouched(pool))) {
      await this.#change(victim, 0, -damage);
    }
  }

  /** From here on, any write of an earlier term's is known to be late. */
  async #count({ uuid, hitPoints }: Victim, pools: readonly number[], after = this.#lastWrite(uuid)): Promise<void> {
    const { term } = this.lease;
    const stored = latestCount(this.#marks(uuid));
    const isStored = stored?.term === term && stored.after === after && stored.pools.join() === pools.join();
    if (!isStored) await this.#write(() => hitPoints.keep({ term, pools, after }));
  }

  #change({ hitPoints }: Victim, pool: number, by: number): Promise<void> {
    return this.#write(() => hitPoints.change(pool, by, { term: this.lease.term, id: randomId(this.ports.chance) }));
  }

  #lastWrite(uuid: string): string {
    return this.#marks(uuid).mark?.id ?? "";
  }

  /** An actor's owner can write its flags, so a count that claims a term yet to come is none of ours. */
  #marks(uuid: string): HitPointMarks {
    const { mark, counts = [] } = this.ports.actors.read(uuid)?.hitPoints ?? {};
    return { mark, counts: counts.filter(({ term }) => term <= this.lease.term) };
  }

  async #write(work: () => Promise<void>): Promise<void> {
    const { clock } = this.ports;
    this.lease.ensureHeld();
    const began = clock.now();
    await work();
    if (clock.now() - began > SLOW_MS) await new Promise<void>((resolve) => clock.after(SLOW_MS, resolve));
  }
}
