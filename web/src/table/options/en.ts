export default {
  presets: "Set of rules",
  differs: "Changed",
  usual: "{{preset}}: {{value}}",
  restore: "Undo my changes",
  redo: "Redo my changes",
  summary_one: "{{preset}}, {{count}} change",
  summary_other: "{{preset}}, {{count}} changes",
  match: {
    title: "Match",
    tally: {
      name: "Just for fun",
      about: "Play as long as you like",
      summary: "Just for fun",
      ties: "Every round won is counted, and a shared round counts for each winner.",
    },
    wins: {
      name: "Race to win",
      about: "First to a number of wins",
      target: "Wins needed",
      summary_one: "First to {{count}} win",
      summary_other: "First to {{count}} wins",
      ties: "If two get there level, play goes on until one leads.",
    },
    points: {
      name: "Points",
      about: "Lowest total at the limit",
      target: "Points limit",
      summary: "Points to {{count}}",
      ties: "Hands add up, and the lowest total wins once anyone reaches the limit. A tie goes to more rounds won, or else is shared.",
    },
    knockout: {
      name: "Knockout",
      about: "The highest hand leaves",
      summary: "Knockout",
      ties: "The last one in wins. All who tie for the highest hand leave together, but a round’s winner never does.",
    },
  },
};
