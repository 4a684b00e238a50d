export default {
  away: "away",
  standIn: "away: a bot is standing in",
  toPlay: "to play",
  hurryAll: "Move for all {{count}}",
  refusals: {
    "no-round": "No round is being played",
    "too-late": "Too late: play has moved on",
    "not-seated": "You are watching this round",
    "already-made": "You have made that move already",
  },
};
