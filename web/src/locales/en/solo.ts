export default {
  solo: {
    you: "Player",
    title: "Whot",
    tagline: "Match the shape or the number. First out wins.",
    play: "Play Whot",
    learn: "Learn in two minutes",
    footer: "The whole game is in this file. It needs no network.",
    bots: {
      title: "Your opponents",
      count_one: "{{count}} bot",
      count_other: "{{count}} bots",
    },
    levels: {
      easy: "Plays whatever comes to hand. Good for learning.",
      medium: "Has the habits of a good player.",
      hard: "Counts the cards, and works out what you may hold.",
    },
    match: "Match",
    rules: {
      title: "House rules",
      done: "Done",
      tooFewCards:
        "{{hand}} cards each for {{players}} players leaves {{left}} in the market, and it needs {{needed}}. Deal fewer cards, or play fewer bots.",
    },
  },
};
