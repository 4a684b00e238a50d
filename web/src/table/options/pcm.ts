export default {
  presets: "Which rules",
  differs: "E change",
  usual: "{{preset}}: {{value}}",
  restore: "Put am back as e be",
  redo: "Bring my change back",
  summary: "{{preset}}, {{count}} change",
  match: {
    title: "Match",
    tally: {
      name: "Just for fun",
      about: "Play till you tire",
      summary: "Just for fun",
      ties: "Every round wey you win count. If una share round, e count for each winner.",
    },
    wins: {
      name: "Race to win",
      about: "Who first reach di wins",
      target: "How many wins",
      summary: "First to win {{count}}",
      ties: "If two reach am together, game go continue till one lead.",
    },
    points: {
      name: "Points",
      about: "Who low pass for di limit",
      target: "Points limit",
      summary: "Points reach {{count}}",
      ties: "Points dey add up. Once person reach di limit, who low pass win. If na draw, who win more rounds carry am, or dem share am.",
    },
    knockout: {
      name: "Knockout",
      about: "Who high pass go comot",
      summary: "Knockout",
      ties: "Who remain last win. Everybody wey high pass go comot together, but who win di round no dey comot.",
    },
  },
};
