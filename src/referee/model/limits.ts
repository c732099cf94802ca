/** Each is well above what a table needs. They keep one browser from swamping the referee or the world's data. */
export const LIMITS = {
  commandLength: 32_000,
  commandsPerSecond: 50,
  participants: 32,
  nameLength: 100,
  /** A demand, a reason, how a friend helps, or a line that the GM gives an NPC. */
  lineLength: 140,
  /** What someone says, by itself or with an action, and the terms of an offer. */
  speechLength: 500,
  /** How many lines one participant can say in a turn, and all of them together. Demands and offers count likewise. */
  talkEach: 20,
  talkInAll: 100,
  /** How many lines a GM can give one NPC. */
  npcLines: 12,
  /** The id of a temperament, which a seal has to have room for. */
  temperamentLength: 32,
  /** How many prepared stand-offs a world can hold. */
  prepared: 100,
  /** How many turns the chart of a staredown shows. */
  chartedTurns: 100,
  /** The size of any modifier, Difficulty, Defence or damage that someone types. */
  number: 999,
} as const;
