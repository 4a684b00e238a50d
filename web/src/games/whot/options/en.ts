const answers = { stack: "Add to it", pass: "Pass it on", cancel: "Cancel it", none: "No answer" };

export default {
  presets: {
    classic: { name: "Classic", about: "Play if you can, and go out on any card." },
    naija: { name: "Naija", about: "8s suspend, 5s stack, and no going out on a special." },
  },
  options: {
    deck: {
      name: "The cards",
      about: "The usual pack has more circles and triangles than stars.",
      standard: "Usual pack",
      uniform: "11 of each shape",
    },
    whots: { name: "Whot cards", about: "How many wild 20s are in the pack." },
    hand: { name: "Cards each", about: "How many everyone is dealt." },
    hold_on: {
      name: "Hold on (1)",
      about: "What happens after you play a 1.",
      skip: "Next player misses a turn",
      again: "You go again",
    },
    suspension: {
      name: "Suspension (8)",
      about: "What happens after you play an 8.",
      false: "Nothing",
      true: "Next player misses a turn",
    },
    two_answer: { name: "Pick two (2)", about: "What your own 2 can do to a pick two.", ...answers },
    five_answer: { name: "Pick three (5)", about: "What your own 5 can do to a pick three.", ...answers },
    market_again: {
      name: "General market (14)",
      about: "Everyone else draws a card, and then…",
      false: "Play moves on",
      true: "You go again",
    },
    must_play: {
      name: "Drawing by choice",
      about: "When you hold a card that can be played.",
      false: "You may draw",
      true: "You must play",
    },
    finish_on_special: {
      name: "Going out on a special",
      about: "When the last card you play is a special one.",
      false: "You draw another",
      true: "You win",
    },
    last_card_penalty: {
      name: "Forgetting your last card",
      about: "Cards to pick if you do not call it. With 0, the table calls for you.",
    },
    empty_market: {
      name: "When the market runs out",
      about: "Shuffle the pile and play on, or let the lowest hand win.",
      reshuffle: "Shuffle",
      count: "Count the hands",
    },
  },
};
