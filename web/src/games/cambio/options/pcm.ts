export default {
  presets: {
    classic: {
      name: "Classic",
      about: "No joker, and every correct snap count.",
    },
    traditional: {
      name: "Traditional",
      about: "Joker dey, red king na −1, na only first snap count.",
    },
  },
  options: {
    jokers: {
      "0": "E no dey",
      "2": "Two",
      name: "Jokers",
      about: "Joker na 0, and na only joker e dey match.",
    },
    faces: {
      name: "Picture cards",
      about: "How much jack, queen and king be.",
      rank: "11, 12 and 13",
      ten: "10-10",
    },
    red_king: {
      name: "Red kings",
      about: "How much king of hearts and diamonds be.",
      normal: "Like other kings",
      zero: "0",
      "minus-one": "−1",
    },
    abilities: {
      name: "Jack and queen",
      about: "Blind swap na to change your card with another person own, and you no go look.",
      classic: "Each get im own power",
      blind: "Di two fit swap blind",
    },
    swaps: {
      name: "Swaps",
      about: "After you look with queen or king.",
      forced: "You must swap",
      optional: "Na your choice",
    },
    take_must_replace: {
      name: "To take from pile",
      about: "Wetin you fit do with di card wey you take.",
      false: "Keep am or troway am",
      true: "You must keep am",
    },
    snaps: {
      name: "Snaps",
      about: "How many correct snaps go count for one card.",
      all: "All of dem",
      first: "Only di first",
    },
    snap_seconds: {
      name: "Time to snap",
      about: "Seconds after person troway card.",
    },
    miss_penalty: {
      name: "Wrong snap",
      about: "How many cards you go pick.",
    },
    show_miss: {
      name: "Card wey person snap wrong",
      about: "Whether table go see am.",
      false: "E go hide",
      true: "Everybody go see am",
    },
    caller_locked: {
      name: "After person call Cambio",
      about: "If caller lock, e no fit snap, and nobody fit touch or look im cards.",
      false: "E still dey game",
      true: "E don lock",
    },
    ties: {
      name: "Draw game",
      about: "When caller and another person low di same.",
      share: "Dem share di win",
      "caller-loses": "Caller lose",
    },
  },
};
