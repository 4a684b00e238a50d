export default {
  solo: {
    you: "Player",
    title: "Whot",
    tagline: "Follow shape or number. Who finish first win.",
    play: "Play Whot",
    learn: "Learn am for two minutes",
    footer: "Na one file. E no need network.",
    bots: {
      title: "Who you go face",
      count: "{{count}} bot",
    },
    levels: {
      easy: "E dey play anyhow. E good to take learn.",
      medium: "E dey play like person wey sabi.",
      hard: "E dey count cards, dey reason wetin you fit hold.",
    },
    match: "Match",
    rules: {
      title: "House rules",
      done: "E don do",
      tooFewCards:
        "{{hand}} cards each for {{players}} players go leave {{left}} for market, and e need {{needed}}. Reduce di cards, or reduce di bots.",
    },
  },
};
