export default {
  presets: {
    classic: "Classic",
    naija: "Naija",
  },
  aim: {
    title: "Finish your cards",
    hand: "You go start with {{count}} cards. Who finish first win.",
    standard: "Na di Naija pack.",
    uniform: "Every shape get di same numbers.",
    anyFinish: "You fit check up with any card.",
    plainFinish: "If your last card na special, you go pick another.",
  },
  turn: {
    title: "Follow shape or number",
    match: "Play one card wey match di one on top pile.",
    must: "If you get, you must play. If you no get, go market.",
    may: "Or go market, even if you get card to play.",
  },
  whot: {
    title: "Whot 20",
    wild: "E fit land on anything, except pick wey you dey owe. Call di shape wey you need.",
    count: "Na {{count}} dey di pack.",
    none: "Whot card no dey di pack.",
  },
  holdOn: {
    title: "1: Hold on",
    skip: "Next person go miss turn.",
    again: "You go play again.",
  },
  pick: {
    two: "2: Pick two",
    five: "5: Pick three",
    stack: "Next person go pick {{count}}, or play {{number}} to pass am on with {{count}} more.",
    pass: "Next person go pick {{count}}, or play {{number}} to pass am on as e be.",
    cancel: "Next person go pick {{count}}, or play {{number}} to block am.",
    none: "Next person go pick {{count}}. Nothing fit block am.",
  },
  eight: {
    title: "8: Suspension",
    on: "Next person go miss turn.",
    off: "No be for here: 8 na ordinary card.",
  },
  market: {
    title: "14: General market",
    next: "Di rest go pick one.",
    again: "Di rest go pick one, and you go play again.",
  },
  lastCard: {
    title: "Last card!",
    penalty: "E remain one card? Call am inside three seconds, or you go pick {{count}}.",
    free: "Table go call am for you when e remain one.",
  },
  empty: {
    title: "When market finish",
    reshuffle: "Dem go shuffle pile make new market. If card still no dey, who low pass win.",
    count: "Round go end, and who low pass win.",
    worth: "Each card na im number, but star na double.",
  },
  keys: {
    title: "With keyboard",
    how: "Arrow keys dey move along your hand, and Enter dey play di card.",
  },
};
