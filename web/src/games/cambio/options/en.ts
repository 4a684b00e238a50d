export default {
  presets: {
    classic: { name: "Classic", about: "No jokers, and every right snap counts." },
    traditional: { name: "Traditional", about: "Jokers, red kings at −1, and only the first snap counts." },
  },
  options: {
    jokers: { name: "Jokers", about: "A joker is worth 0, and matches only a joker.", 0: "None", 2: "Two" },
    faces: {
      name: "Picture cards",
      about: "What a jack, a queen and a king are worth.",
      rank: "11, 12 and 13",
      ten: "10 each",
    },
    red_king: {
      name: "Red kings",
      about: "What the kings of hearts and diamonds are worth.",
      normal: "As other kings",
      zero: "0",
      "minus-one": "−1",
    },
    abilities: {
      name: "Jacks and queens",
      about: "A blind swap trades one of your cards for an opponent's, with no look.",
      classic: "Each has its own ability",
      blind: "Both may swap blind",
    },
    swaps: {
      name: "Swaps",
      about: "After a queen's or a king's look.",
      forced: "You must swap",
      optional: "You choose",
    },
    take_must_replace: {
      name: "Taking from the pile",
      about: "What you can do with the card that you take.",
      false: "Keep it or throw it back",
      true: "You must keep it",
    },
    snaps: {
      name: "Snaps",
      about: "How many right snaps count on one discard.",
      all: "All of them",
      first: "Only the first",
    },
    snap_seconds: { name: "Time to snap", about: "Seconds after each discard." },
    miss_penalty: { name: "A wrong snap", about: "How many cards it costs." },
    show_miss: {
      name: "A wrongly snapped card",
      about: "Whether the table gets to see it.",
      false: "Stays hidden",
      true: "Is shown to all",
    },
    caller_locked: {
      name: "After calling Cambio",
      about: "A locked caller cannot snap, and nobody can touch or look at their cards.",
      false: "Still in play",
      true: "Locked",
    },
    ties: {
      name: "Ties",
      about: "When the caller ties for the lowest hand.",
      share: "The win is shared",
      "caller-loses": "The caller loses",
    },
  },
};
