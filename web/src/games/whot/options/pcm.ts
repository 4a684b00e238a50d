export default {
  presets: {
    classic: {
      name: "Classic",
      about: "Play if you get, and any card fit check up.",
    },
    naija: {
      name: "Naija",
      about: "8 na suspension, 5 dey add up, special no fit check up.",
    },
  },
  options: {
    deck: {
      name: "Di cards",
      about: "Normal pack get circle and triangle pass star.",
      standard: "Normal pack",
      uniform: "11 for each shape",
    },
    whots: {
      name: "Whot cards",
      about: "How many Whot 20 dey di pack.",
    },
    hand: {
      name: "Cards for hand",
      about: "How many dem go share give each person.",
    },
    hold_on: {
      name: "Hold on (1)",
      about: "Wetin go happen when you play 1.",
      skip: "Next person miss turn",
      again: "You go play again",
    },
    suspension: {
      name: "Suspension (8)",
      about: "Wetin go happen when you play 8.",
      false: "Nothing",
      true: "Next person miss turn",
    },
    two_answer: {
      name: "Pick two (2)",
      about: "Wetin your own 2 fit do pick two.",
      stack: "Add join",
      pass: "Pass am on",
      cancel: "Block am",
      none: "No defence",
    },
    five_answer: {
      name: "Pick three (5)",
      about: "Wetin your own 5 fit do pick three.",
      stack: "Add join",
      pass: "Pass am on",
      cancel: "Block am",
      none: "No defence",
    },
    market_again: {
      name: "General market (14)",
      about: "Di rest go pick one card, then…",
      false: "Next person go play",
      true: "You go play again",
    },
    must_play: {
      name: "Market by choice",
      about: "When you hold card wey fit play.",
      false: "You fit go market",
      true: "You must play",
    },
    finish_on_special: {
      name: "Check up with special",
      about: "When your last card na special card.",
      false: "You go pick another",
      true: "You don win",
    },
    last_card_penalty: {
      name: "If you forget last card",
      about: "Cards wey you go pick if you no call am. If na 0, table go call for you.",
    },
    empty_market: {
      name: "When market finish",
      about: "Shuffle di pile continue, or make who low pass win.",
      reshuffle: "Shuffle",
      count: "Count cards",
    },
  },
};
