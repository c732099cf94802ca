import { TRICK_MARKS } from "../../rules/exchange/tricks";

export const INJURY_STATUSES = ["defeated", "stunned"] as const;
export const STATUSES = [...INJURY_STATUSES, "surrendered", ...TRICK_MARKS] as const;
export type Status = (typeof STATUSES)[number];
