export default {
  hint: "Hint",
  close: "Close di hint",
  thinking: "Make I think am…",
  over: "Dis round don end. Ask me for di next one.",
  refusals: {
    "not-your-turn": "Ask me when e reach your turn.",
    "no-hints": "Hint na for when na only you and bots dey play.",
    "too-many-hints": "Wait small, then ask again.",
  },
};
