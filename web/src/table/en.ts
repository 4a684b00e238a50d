export default {
  away: "away",
  toPlay: "to play",
  refusals: {},
};
