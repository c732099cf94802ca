/** What a table for tests does to spare its browsers, each of which lives for a few seconds. */

/** Gradients and blurred shadows are slow to paint without a graphics card. Only the table's own are left out. */
export const FLAT_LOOK = `@layer exceptions {
  #board, #board .scene { background: #1d1a20; box-shadow: none; }
  .application { box-shadow: none; }
}`;
