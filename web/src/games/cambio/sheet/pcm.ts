export default {
  presets: {
    classic: "Classic",
    traditional: "Traditional",
  },
  aim: {
    title: "Who low pass win",
    start: "You get four cards wey face down. Look two, only once, and hold dem for head.",
  },
  worth: {
    title: "How much each card be",
    rank: "Ace na 1, number na im number, jack na 11, queen na 12, king na 13.",
    ten: "Ace na 1, number na im number, jack, queen or king na 10.",
    redKing: {
      normal: "Red king and black king na di same.",
      zero: "But red king na 0.",
      "minus-one": "But red king na −1.",
    },
    jokers: "Di two jokers na 0.",
    noJokers: "Joker no dey.",
  },
  turn: {
    title: "Your turn",
    draw: "Draw from deck or take from pile. Use am change one of your cards, or troway am and use im power.",
    mustReplace: "Card from pile must change one of your own.",
    mayDiscard: "You fit troway card from pile too.",
  },
  snap: {
    title: "Snap!",
    window: "When card land for pile, everybody get {{count}} sec to tap card wey get di same rank.",
    right: "If you correct, e go comot. If na another person own, give am one of your own.",
    all: "Every correct snap count.",
    first: "Na only di first correct snap count.",
    wrong: "If you miss, you go draw {{count}} card (hand no dey pass eight).",
    shown: "Everybody go see di card wey you tap.",
    unseen: "Nobody go see di card wey you tap.",
  },
  own: {
    title: "7 or 8",
    does: "Look one of your cards.",
  },
  other: {
    title: "9 or 10",
    does: "Look another person card.",
  },
  jack: {
    title: "Jack",
    does: "Look one of your cards. You fit swap am with another person own.",
  },
  queen: {
    title: "Queen",
    forced: "Look another person card. Then you must swap any two cards.",
    optional: "Look another person card. Then you fit swap any two cards.",
  },
  blind: {
    title: "Jack or queen",
    does: "You fit swap your card with another person own, but you no go look.",
  },
  king: {
    title: "King",
    forced: "Look one of your own and one of another person own. Then you must swap dem.",
    optional: "Look one of your own and one of another person own. Then you fit swap dem.",
  },
  call: {
    title: "To call Cambio",
    how: "You feel say you low pass? Call am, no draw. Di rest go play one last turn, then all cards go open.",
    locked: "Caller no fit snap, and nobody fit touch im cards.",
    open: "Dem still fit snap and swap caller cards.",
    share: "If na draw, dem share di win.",
    callerLoses: "If na draw, caller no win.",
  },
  keys: {
    title: "With keyboard",
    how: "Arrow keys dey move from card to card, and Enter dey tap am. Keys 1 to 9 dey tap your own card wey get dat number.",
  },
};
