export default {
  away: "no dey",
  standIn: "no dey: bot dey hold di seat",
  toPlay: "go play",
  hurryAll: "Play for all {{count}} of dem",
  refusals: {
    "no-round": "No round dey go on",
    "too-late": "E don late: game don move on",
    "not-seated": "You just dey watch dis round",
    "already-made": "You don play dat one already",
  },
};
