/** What a hit is, besides its amount. */
export interface Blow {
  /** How much of it is of each type. A type is the host's own word, such as "slashing", and empty if it is not known. */
  readonly parts: readonly { readonly type: string; readonly value: number }[];
  /** What gets it past a resistance, such as being magical. */
  readonly properties: readonly string[];
  readonly weapon: Item | undefined;
}

export type Dealer = (amount: number, blow: Blow) => Promise<unknown>;

/** What we know of a game system's code. What we know of its data is in its preset. */
export interface HostSystem {
  /** The system's own way to hurt this actor, in which armour and resistances count. Null if the actor has none. */
  dealerFor(actor: Actor): Dealer | null;
  /** Takes hit points with nothing to lessen the loss, where a change to the bar would not be awaited. */
  readonly outright?: (actor: Actor, amount: number) => Promise<unknown> | undefined;
  /** Its method ends before it has written, so hit points that stay as they were prove nothing. */
  readonly writesLater?: boolean;
  /** The conditions that its method adds to someone who is hit, and does not take away when they are healed. */
  readonly conditions?: {
    on(actor: Actor): string[];
    lift(actor: Actor, conditions: readonly string[]): Promise<unknown>;
  };
  /** Its armour makes someone harder to hit, or tougher, and takes nothing off a hit. */
  readonly hasNoArmourPoints?: boolean;
  /** The flags with which it does not offer to apply a roll message. */
  readonly notForApplying?: object;
  /** Whether this actor still acts with no hit points left. */
  standsAtZero?(actor: Actor): boolean;
  /** The `system` data that an actor needs, besides its bar, to have twelve hit points. */
  readonly averagePerson?: object;
  /** The options with which it creates an actor and asks nothing. */
  readonly quietly?: object;
}

/** One of a host's own methods, which Foundry's types do not know. */
export function methodOf(owner: object, name: string): ((...values: unknown[]) => Promise<unknown>) | null {
  const method: unknown = Reflect.get(owner, name);
  return typeof method === "function" ? async (...values) => Reflect.apply(method, owner, values) : null;
}
