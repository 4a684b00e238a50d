export default {
  you: {
    called: "You called Cambio.",
    beaten: "You called Cambio, but the lowest hand wins.",
    tied: "You called Cambio and tied on {{score}}. The caller loses a tie.",
    empty: "You ran out of cards, which ends the round.",
    emptyTied: "You ran out of cards, which counts as calling. The caller loses a tie.",
  },
  they: {
    called: "{{name}} called Cambio.",
    beaten: "{{name}} called Cambio, but the lowest hand wins.",
    tied: "{{name}} called Cambio and tied on {{score}}. The caller loses a tie.",
    empty: "{{name}} ran out of cards, which ends the round.",
    emptyTied: "{{name}} ran out of cards, which counts as calling. The caller loses a tie.",
  },
};
