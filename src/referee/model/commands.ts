import * as v from "valibot";
import { Address, ofKind } from "./schemas";
import { CARD_COMMANDS, ForgetHealing, OPENING_COMMANDS, PostReport, TakeBack, TestHelp } from "./card-commands";
import { HitOutcome } from "./host-hits";
import { POINTS_COMMANDS } from "./points";
import { KeepCards, ROUND_COMMANDS } from "./round-facts";
import { ENCOUNTER_COMMANDS, HelpTested, Interrupt, STAREDOWN_COMMANDS } from "./staredown-commands";

/** Asks for one's private views: those of the encounters in play, and those at `addresses`. It decides nothing. */
const Sync = ofKind("sync", { addresses: v.array(Address) });
export type Sync = v.InferOutput<typeof Sync>;

const CHANGES = [
  ...ROUND_COMMANDS,
  KeepCards,
  ...ENCOUNTER_COMMANDS,
  ...STAREDOWN_COMMANDS,
  ...OPENING_COMMANDS,
  ...CARD_COMMANDS,
  ...POINTS_COMMANDS,
] as const;

/** What a user may send. */
export const Command = v.variant("kind", [...CHANGES, Sync]);
export type Command = v.InferInput<typeof Command>;

/** What the referee carries out: users' commands, and those that only it can give. */
export const Order = v.variant("kind", [
  ...CHANGES,
  PostReport,
  TakeBack,
  Interrupt,
  TestHelp,
  HelpTested,
  ForgetHealing,
  HitOutcome,
]);
export type Order = v.InferOutput<typeof Order>;
export type OrderOf<Kind extends Order["kind"]> = Extract<Order, { kind: Kind }>;
