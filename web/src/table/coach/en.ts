export default {
  hint: "Hint",
  close: "Close the hint",
  thinking: "Let me think…",
  over: "The round is over. Ask me in the next one.",
  refusals: {
    "not-your-turn": "Ask me when it is your move.",
    "no-hints": "Hints are for a game alone against bots.",
    "too-many-hints": "Give me a moment, then ask again.",
  },
};
